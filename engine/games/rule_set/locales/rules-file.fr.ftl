## Faults in a rule set

rules-bad-figure = « { $value } » n’est ni un nombre ni le nom d’une valeur.
rules-figure-too-large = Un chiffre ne peut dépasser { $most }.
rules-bad-change = « { $value } » n’est pas une modification. Écrivez par exemple +1, -2, x2, =3, half, half down, at most 2 ou at least 1.
rules-unknown-name = { $count ->
    [0] « { $name } » est inconnu ici, et rien de ce genre n’est défini.
   *[other] « { $name } » est inconnu ici. Il y a { $known }.
}
rules-no-track = Aucune valeur n’est une jauge : rien ne peut subir de dégâts. Donnez « track = true » à l’une d’elles.
rules-name-taken = Les conditions emploient déjà « { $name } » pour autre chose. Choisissez un autre nom.
rules-name-twice = « { $name } » sert deux fois.
rules-nothing-to-do = Aucune phase ne permet de bouger ni de tirer.
rules-needs-wind = Cet ordre dépend du vent, et ces règles n’ont pas de [wind].
rules-plot-needs-templates = Seuls des gabarits se choisissent en secret. Sous [move], écrivez by = "template".
rules-cannot-fire-while-moving = Pour tirer en route, il faut une phase de mouvement et de tir, et un mouvement sans gabarit.
rules-later-threshold = Un seuil ne peut nommer que ceux qui le précèdent, et « { $name } » n’en est pas.
rules-template-shape = Un gabarit a soit une longueur, soit un rayon et un angle.
rules-last-sail = La dernière allure doit aller jusqu’à 180°, pour que chaque cap en ait une.
rules-arc-from-side = Un couloir, ou un arc tiré des coins, regarde la proue, la poupe, bâbord ou tribord, et s’ouvre de moins de 180°.
rules-reach-or-bands = Une arme a soit une portée maximale, soit des tranches de portée, mais pas les deux.
rules-bad-instead = « { $name } » ne doit pas avoir son propre « instead_of », et doit avoir le même « each_arc » que cette arme.
rules-to-hit-adds = On ne peut qu’ajouter à « to_hit » ou en retirer, comme +1. Pour fixer le nombre, modifiez « needs ».
rules-needs-save = Ceci modifie la sauvegarde, et [fire] n’en a pas.
rules-table-shape = Les cases doivent former { $rows ->
    [one] une liste
   *[other] { $rows } listes
} de { $columns } : une liste par ligne, avec un chiffre par colonne.
rules-bad-track = La jauge « { $track } » doit partir d’un nombre entier, { $least } ou plus. Donnez-lui un « start », ou donnez à ce navire le sien.
rules-needs-key = Il faut « { $key } » ici.
rules-unused-key = « { $key } » n’a pas de sens ici. Retirez-le.
rules-not-rising = Chaque « { $key } » doit dépasser le précédent.
rules-changes-nothing = Ce modificateur ne change rien. Il peut changer { $keys }.
rules-in-both-fleets = { $name } est dans les deux flottes.
rules-no-fleet = { $side } n’a pas de navire. Ajoutez une [[fleet]] aux règles, ou des pièces de ce camp à la table.
