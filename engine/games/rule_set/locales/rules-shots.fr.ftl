## Facts

rules-fact = { $fact ->
    [turn] tour
    [phase] phase
    [class] classe
    [name] nom
    [side] camp
    [moved] dernier mouvement
    [fired] a tiré ce tour-ci
    [shots-fired] tirs effectués
    [steps] étapes
    [template] gabarit
    [sail] allure
    [spotter] ami le plus proche de la cible
    [weapon] arme
    [sight] ligne de vue
    [partly-in-arc] en partie dans l’arc
    [same-target] même cible qu’au tour précédent
    [nearest] la cible la plus proche
    [arc] arc
    [aspect] côté présenté
    [band] tranche
    [damage] dégâts
   *[range] portée
}
rules-fact-lost = pertes en { $track }
rules-fact-percent = pourcentage restant de { $track }
rules-of-target = { $fact } de la cible
rules-sight = { $sight ->
    [clear] dégagée
    [masked] masquée
   *[blocked] bloquée
}
rules-named-reason = { $name } ({ $reason })

## What is measured

rules-within = { $what } à { $limit } au plus
rules-beyond = { $what } au-delà de { $limit }
rules-arc-title = { $holding ->
    [all] Entièrement dans l’arc : { $arcs }
   *[any] Dans l’arc : { $arcs }
}
rules-in-arc = { $holding ->
    [centre] le centre de { $target } est dans l’arc { $arcs }
    [most] { $target } est surtout dans l’arc { $arcs }
    [all] { $target } est entièrement dans l’arc { $arcs }
   *[any] { $target } est dans l’arc { $arcs }
}
rules-out-of-arc = { $holding ->
    [centre] le centre de { $target } est hors de l’arc { $arcs }
    [most] la moitié de { $target } au plus est dans l’arc { $arcs }
    [all] une partie de { $target } est hors de l’arc { $arcs }
   *[any] { $target } est hors de l’arc { $arcs }
}
rules-aspect-title = Dans l’arc de la cible : { $arc }
rules-in-aspect = { $piece } est dans l’arc { $arc } de { $target }
rules-out-of-aspect = { $piece } est hors de l’arc { $arc } de { $target }
rules-spotter-title = ami le plus proche de { $target }
rules-is-nearest = { $target } est la cible la plus proche pour { $weapon }
rules-not-nearest = une autre cible est plus proche que { $target } pour { $weapon }
rules-sail-of = Allure de { $piece }
rules-sails = { $piece } est { $sail }
rules-tape = Mesure au ruban : { $what }

## A shot's card

rules-shot-title = { $piece } → { $target } : { $weapon }
rules-shot = { $dice }D{ $sides }, { $needs }
rules-no-shot = Pas de tir. { CAPITAL($because) }.
rules-no-shot-aloud = { rules-no-shot }
rules-out-of-range = { $range } dépasse sa portée de { $reach }
rules-just-out-of-range = la cible est juste au-delà de la portée de { $reach }
rules-no-sight = aucune ligne de vue n’atteint { $target }
rules-banned-because = { CLAUSE($because) }
rules-banned = le tir est interdit dans ce cas : { $reason }
rules-no-number = aucune table ne donne de score pour toucher
rules-no-dice = il n’a aucun dé
rules-cannot-hit = aucune face du dé ne peut toucher
rules-spent = il a déjà tiré
rules-why = { CAPITAL($clause) }.
rules-why-range = { $named ->
    [0] La portée est de { $range }, pour { $to } au plus.
   *[1] La portée est de { $range } : { $band }, jusqu’à { $to }.
}
rules-why-weapon = { $weapon } part de { $shot }.
rules-why-change = { CAPITAL($why) } : { $what ->
    [dice] dés
    [needs] score requis
    [to-hit] pour toucher
    [damage] dégâts
    [save-dice] dés de sauvegarde
    [save-needs] score de sauvegarde
    [least] mouvement minimal
    [most] mouvement maximal
    [run] ligne droite avant de virer
   *[turn] virage
} { $how ->
    [plus] +{ $by }
    [minus] −{ $by }
    [times] ×{ $by }
    [at-most] au plus { $by }
    [at-least] au moins { $by }
    [half] ÷2, arrondi au-dessus
    [half-down] ÷2, arrondi au-dessous
   *[is] = { $by }
}.
rules-why-save = { $dice ->
    [0] { $target } sauvegarde chaque touche sur un D{ $sides }, { $needs }.
   *[other] { $target } annule des touches avec { $dice }D{ $sides }, { $needs }.
}
rules-why-damage = { $hits ->
    [1] Dégâts par touche : { $damage }.
   *[other] Dégâts pour { $hits } touches : { $damage }.
}
rules-odds-title = Dégâts
rules-or-more = { $points } ou plus

## Firing

rules-ask-target = { $piece } peut tirer.
rules-fire-at = { $named ->
    [0] { $piece } tire sur { $target }
   *[1] { $piece } tire sur { $target } : seulement { $weapon }
}
rules-fire-under-way = { rules-fire-at }, puis repart
rules-hold-fire = { $piece } ne tire pas
rules-ask-close = Cas limite : { $first }, ou { $second } ? Vérifiez à la main, ou laissez le boîtier lancer le dé.
rules-ask-close-aloud = Cas limite : { $first }, ou { $second } ?
rules-call-close-shot = { $piece } peut peut-être tirer sur { $target }. Cas limite.
rules-call-shot = { $shot }
rules-call-alike = { OPENING($count) } tirs, chacun : { $shot }
rules-call-fires = { $named ->
    [0] { $piece } tire sur { $target }.
   *[1] { $piece } tire sur { $target } : { $weapon }.
}
rules-roll-hits = { $piece } sur { $target }
rules-roll-hits-rolled = { $count ->
    [0] Aucune touche.
    [1] Une touche.
   *[other] { OPENING($count) } touches.
}
rules-roll-saves = Sauvegardes de { $piece }
rules-roll-saves-rolled = { $count ->
    [0] Aucune sauvegarde.
    [1] Une sauvegarde.
   *[other] { OPENING($count) } sauvegardes.
}
rules-roll-damage = Dégâts sur { $piece }
rules-log-fired = { $piece } tire sur { $target } ({ $weapon }) : { $shot }.
rules-log-no-shot = { $piece } ne peut pas tirer sur { $target } : { $because }.
rules-log-no-shot-aloud = { rules-log-no-shot }
rules-log-weapon-no-shot = { $weapon } : { $refusal }
rules-log-held-fire = { $piece } ne tire pas.
rules-log-naturals = { $count ->
    [0] D’après les faces obtenues, cela ne fait aucune touche.
    [one] D’après les faces obtenues, cela fait une touche.
   *[other] D’après les faces obtenues, cela fait { $count } touches.
}
rules-not-an-enemy = « { $target } » n’est pas un ennemi de { $piece } sur le tapis.
rules-not-now-firing = Personne ne tire dans la phase « { $phase } ».
rules-measured = { $answer ->
    [close] { $title }. { $verdict } ? Cas limite.
   *[plain] { $title }. { $verdict }
}
