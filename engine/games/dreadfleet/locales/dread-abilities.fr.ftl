dread-bad-amount = « { $value } » ne convient pas ici. Écrivez un entier de { $least } à { $most }, ou des dés à six faces, comme D3 ou D6+1, qui restent dans ces limites.
dread-treasure-only-moves = Un trésor ne peut qu’être déplacé, sans condition ni test de Commandement.
dread-only-changes = Une capacité « { $when } » ne peut que modifier d’un nombre fixe les valeurs de son navire, tant qu’elle s’applique. Elle peut modifier { $values }.
dread-always-on = Une capacité « { $when } » ne peut être ni facultative ni à usage unique.
dread-no-such-gun = { $piece } n’a pas ce canon.
dread-ask-use = { $piece } peut utiliser { $title }. { $text }
dread-ask-use-aloud = { $piece } peut utiliser { $title }.
dread-use = Utiliser { $title }
dread-not-this-time = Pas cette fois
dread-log-may-use = { dread-ask-use-aloud }
dread-log-may-use-aloud = { dread-ask-use-aloud }
dread-log-ability = { $piece } : { $title }.
dread-log-lot = { $title } : le sort désigne { $piece }.
dread-log-lot-aloud = Le sort désigne { $piece }.
dread-ask-within = Cas limite pour { $title } : { $piece } est-il à { $length } ou moins { $of ->
   *[this_piece] du navire
    [land] de la terre
    [edge] du bord
    [enemy] d’un ennemi
    [friend] d’un allié
    [monster] d’un monstre
    [treasure] d’un trésor
} ?
dread-is-within = Il est assez près
dread-is-beyond = Il est trop loin
dread-roll-chance = { $title }, pour { $piece }
dread-roll-chance-rolled = { $count ->
    [0] Sans effet.
   *[other] L’effet s’applique.
}
dread-roll-command = { $title } : test de Commandement pour { $piece }
dread-roll-amount = { $title } : { $amount } pour { $pieces }
dread-ask-shift = { $title } : déplacez { $pieces } { $way ->
   *[downwind] de { $length } sous le vent
    [upwind] de { $length } au vent
    [ahead] de { $length } vers l’avant
    [astern] de { $length } vers l’arrière
    [towards] de { $length } vers l’intérieur, comme sur la carte
    [away] de { $length } vers l’extérieur, comme sur la carte
    [any_way] de { $length } au plus, dans n’importe quel sens
}.
dread-shifted = Ils sont en place
dread-shift-for-us = Les compter là où la carte les montre
dread-shift-anyway = Accepter, bien que ce ne soit pas la place de { $pieces }
dread-log-shift-allowed = Les joueurs acceptent une autre place pour { $pieces }.
dread-log-shifted = Une carte déplace { $pieces }.
dread-have-shifted = Déplacement par une carte : { $pieces }.
dread-not-by-fate = Aucune carte ne les a déplacés
dread-guns-out = { $arc ->
    [port] Canons de bâbord hors service
   *[starboard] Canons de tribord hors service
}
dread-shot-guns-out = { dread-guns-out }
dread-shot-off-arc = { $weapon } ne porte pas de ce côté
dread-why-weapon = { $needs ->
    [0] { $weapon } lance { $dice }D6.
   *[other] { $weapon } lance { $dice }D6, et touche sur { $needs }+.
}
dread-why-ability = { $title }, de { $piece } : { $changes }.
dread-pair-with = { $first } → { $second } : { $weapon }
dread-call-weapon = { $piece }, { $weapon }, sur { $target }. { DICE($dice, $needs) }.
dread-log-weapon = { $piece } attaque { $target } avec { $weapon } : { $verdict }.
dread-ask-weapon = { $piece } peut aussi tirer : { $weapon }.
dread-fire-with = Tirer sur { $target } : { $weapon }
dread-note-weapon = { $title } : { $dice }D6, { $arcs }.
dread-note-ability = { $spent ->
   *[0] { $title }. { $text }
    [1] { $title } (déjà utilisé). { $text }
}
dread-if-ability = Permis si « { $order } » a été utilisé.
dread-if-ability-aloud = il faut { $order }.
dread-no-target-here = Il n’y a pas ici d’autre pièce au combat. Ce choix ne vaut que pour une arme, ou pour une capacité lors d’un tir, d’une collision ou d’un abordage.
dread-nothing-above = Il faut juste au-dessus un effet sur des pièces, pour savoir lesquelles sont les mêmes.
dread-no-such-ability = { $piece } n’a pas cette capacité.
dread-why-by-hand = { $title }, de { $piece } : à vous de l’appliquer. { $text }
dread-log-no-ram = { $piece } : { $verdict }.
dread-roll-weapon = { $weapon }, de { $piece }
dread-roll-weapon-rolled = { dread-roll-hits-rolled }
dread-log-ability-restored = { $piece } dispose de nouveau de { $title }.
dread-set-ability = { $used ->
    [0] { $title } : encore disponible
   *[1] { $title } : a déjà servi
}
dread-if-ability-and-order = Permis si « { $order } » a servi, en plus d’un ordre.
dread-if-ability-and-order-aloud = il faut { $order } et un ordre.
dread-ask-shift-about = { $title } : déplacez { $pieces } de { $length } { $way ->
   *[towards] vers { $origin }
    [away] à l’opposé de { $origin }
}.
dread-shift-short = La place manque à { $pieces } pour aller jusqu’au bout.
dread-shift-astray = Ce n’est pas la bonne place pour { $pieces }.
dread-log-not-shifted = { $title } ne peut pas déplacer { $pieces }.
dread-log-not-shifted-aloud = Impossible de déplacer { $pieces }.
dread-every-ship = chaque navire
dread-ask-shift-land = { $title } : déplacez { $pieces } de { $length } { $way ->
   *[towards] vers
    [away] à l’opposé de
} la terre la plus proche.
dread-shift-many-short = Arrêtez-les avant tout obstacle.
