table-log-opened = La partie commence.
table-log-plain = La partie continue.
table-log-chosen = Les joueurs choisissent « { $label } ».
table-log-chosen-by = { $by } choisit « { $label } ».
table-log-accepted = { $because ->
    [hand] La position de { $piece } est saisie à la main.
   *[camera] La position actuelle de { $piece } est acceptée.
}
table-log-return = { $piece } doit retourner à sa place.
table-log-tape = Au mètre, { $firer } est à { $range } de { $target }.
table-log-overruled = Les joueurs tranchent pour { $firer } et { $target } : { $answer }.
table-log-rolled = Le boîtier obtient { $die } pour { $firer } et { $target } : { $answer }.
table-log-changed = Les décors ou les marqueurs sont modifiés.
table-log-note = Note : { $text }
table-log-undone = Annulé : { $step }
table-log-paused = La partie est mise de côté.
table-log-resumed = La partie reprend.
table-answer-band = { $value ->
    [short] portée courte
    [medium] portée moyenne
    [long] portée longue
   *[out] hors de portée
}
table-answer-contact = { $value ->
    [true] au contact
   *[false] pas de contact
}
table-answer-arc = { $value ->
    [bow] arc de proue
    [starboard] arc tribord
    [stern] arc de poupe
    [port] arc bâbord
   *[split] entre deux arcs
}
table-answer-enfilade = { $value ->
    [bow] enfilade par la proue
    [stern] enfilade par la poupe
   *[none] pas d’enfilade
}
table-answer-sight = { $value ->
    [clear] vue dégagée
    [masked] cible masquée
   *[blocked] pas de ligne de vue
}
table-field = { $field ->
    [band] Portée
    [contact] Contact
    [arc] Arc
    [enfilade] Enfilade
   *[sight] Ligne de vue
}
table-close-call = Cas limite entre { $firer } et { $target } : { $first } ou { $second } ? Vérifiez au mètre ou lancez 1D6.
table-close-rule = Nous tranchons : { $answer }
table-close-roll = Laisser le boîtier lancer le dé
table-tape = Mesure au mètre
table-tape-gap = Distance entre les socles
table-not-seen = La caméra ne voit pas { $piece } à l’arrêt. Dégagez la figurine ou placez-la à la main.
table-no-such-answer = « { $value } » n’est pas une valeur possible de { $field }.
table-off-the-mat = { $piece } se retrouverait hors du tapis.
table-not-close = Ce n’est pas un cas limite entre { $firer } et { $target } : il n’y a pas de dé à lancer.
table-same-piece = { $piece } figure deux fois. Indiquez deux pièces différentes.
table-no-such-piece = Aucune pièce ne s’appelle « { $piece } ».
table-not-in-play = { $piece } n’est pas sur le tapis.
table-nudge = { $way ->
    [ahead] { $length } en avant
    [astern] { $length } en arrière
    [starboard] { $length } sur tribord
   *[port] { $length } sur bâbord
}
table-twist = { $way ->
    [clockwise] { $degrees }° dans le sens horaire
   *[anticlockwise] { $degrees }° dans le sens antihoraire
}
table-accept = Accepter cette position
table-put-back = Nous la remettons en place
table-awaited = Amenez { $piece } à sa place : { $steps }.
table-out-of-turn = { $piece } a bougé hors de son tour. Pour revenir à sa place : { $steps }.
table-in-contact = La caméra a perdu { $piece } près de { $other }. Y a-t-il contact ?
table-apart = Il n’y a pas de contact
table-touches = { $piece } est au contact de { $other }
table-gone = Le tapis est vide là où se trouvait { $piece }. Que s’est-il passé ?
table-lifted = Juste soulevée : garder sa place
table-pair = { $first } → { $second }
table-point = Point
table-within = Précis à { $length } près.
table-range = { $band ->
    [short] { $range } : portée courte.
    [medium] { $range } : portée moyenne.
    [long] { $range } : portée longue.
   *[out] { $range } : hors de portée.
}
table-contact = Les socles sont au contact.
table-arc = { $arc ->
    [bow] { $target } est dans l’arc de proue.
    [starboard] { $target } est dans l’arc tribord.
    [stern] { $target } est dans l’arc de poupe.
    [port] { $target } est dans l’arc bâbord.
   *[split] Aucun arc ne contient la majorité de { $target }.
}
table-enfilade = { $end ->
    [bow] Tir en enfilade, par la proue de { $target }.
   *[stern] Tir en enfilade, par la poupe de { $target }.
}
table-sight = { $sight ->
    [clear] La vue sur { $target } est dégagée.
    [masked] Un obstacle masque en partie { $target }.
   *[blocked] Aucune ligne de vue n’atteint { $target }.
}
table-could-be = Cas limite : { $first } ou { $second }.
table-unseen = La caméra ne voit pas { $piece } : sa dernière position connue est utilisée.
table-log-unreadable = Cette entrée est illisible.
table-side = { $side ->
    [red] Rouge
    [blue] Bleu
   *[none] Sans camp
}
table-concede = { $side } abandonne
table-confirm-concede = Terminer la partie maintenant ? { $side } abandonne, et { $winner } gagne.
table-confirm-end = Cela met fin à la partie. Vous confirmez ?
table-concede-own-side = Vous ne pouvez abandonner que pour votre camp.
table-log-secrets-shown = Les ordres secrets avaient déjà été montrés à tous. Chaque joueur peut reprendre les siens, depuis le menu, et en donner d’autres.
table-log-answered = Les joueurs répondent à : « { $question } »
table-log-terrain-removed = { $piece } n’est pas sur le tapis et ne compte plus.
table-log-moves-kept = { $count ->
    [0] Il ne reste aucun mouvement inachevé à garder.
   *[other] Les mouvements inachevés sont gardés pour plus tard : { $pieces }.
}
table-not-terrain = « { $piece } » n’est pas un décor qui porte un marqueur.
table-terrain-in-view = La caméra voit { $piece } sur le tapis. Retirez d’abord ce décor.
table-terrain-unseen = La caméra n’a pas vu { $piece }, qui ne bloque donc ni la vue ni les mouvements. Découvrez son marqueur, ou placez ce décor à la main.
table-terrain-awaited = { $piece } compte toujours là où la carte l’indique. Remettez-y ce décor.
table-terrain-left-out = Décor non compté, car la caméra ne l’a pas vu : { $pieces }. Vérifiez à l’œil.
table-sight-unchecked = La vue sur { $target } n’est pas certaine : un décor peut la gêner.
table-place-by-hand = Le placer à la main
table-remove-terrain = Il n’est pas sur le tapis
table-kept-move = Remettez { $piece } là où son mouvement s’achevait : { $steps }.
table-kept-unseen = Remettez { $piece } là où son mouvement s’achevait, comme sur la carte.
table-forget-move = Oublier ce mouvement
