queen-title = Mississippi Queen
queen-seat = { $seat ->
    [red] Rouge ({ $boat })
    [blue] Bleu ({ $boat })
    [green] Vert ({ $boat })
    [yellow] Jaune ({ $boat })
   *[white] Blanc ({ $boat })
}
queen-phase-move = Déplacement
queen-phase-push = Bateaux poussés
queen-phase-river = Fleuve
queen-place = { $tile } { $cell }
queen-place-bank = la rive
queen-boat-at = { $boat }, sur { $place }
queen-boat-to = { $boat } vers { $place }
queen-move-title = { $boat } → { $place }
queen-dials = Vitesse { $speed }, charbon restant : { $coal }
queen-dial = { $dial ->
    [speed] Vitesse
    [coal] Charbon
   *[passengers] Passagères
}
queen-reach = Cases accessibles : { $hexes }, dont { $free } sans charbon.
queen-cost = { $coal ->
    [0] Vitesse { $speed } (gratuit)
   *[other] Vitesse { $speed } (−{ $coal } charbon)
}
queen-suggested = Jouer la suggestion
queen-cost-and-effect = { $cost }. { $effect }
queen-set-speed = Barrer : vitesse { $speed }
queen-priced = { $choice } (−{ $coal } charbon)
queen-step = { $way ->
    [ahead] Tout droit
    [starboard-bow] 60° à tribord
    [starboard-quarter] 120° à tribord
    [astern] Demi-tour
    [port-quarter] 120° à bâbord
   *[port-bow] 60° à bâbord
}
queen-turn = { $way ->
    [ahead] Garder le cap
    [starboard-bow] Pivoter de 60° à tribord
    [starboard-quarter] Pivoter de 120° à tribord
    [astern] Faire demi-tour
    [port-quarter] Pivoter de 120° à bâbord
   *[port-bow] Pivoter de 60° à bâbord
}
queen-push-step = { $way ->
    [ahead] Le pousser tout droit
    [starboard-bow] Le pousser en avant, à tribord
    [starboard-quarter] Le pousser en arrière, à tribord
    [astern] Le pousser droit en arrière
    [port-quarter] Le pousser en arrière, à bâbord
   *[port-bow] Le pousser en avant, à bâbord
}
queen-meets = { $boat } s’y trouve : il faudra le pousser.
queen-pushes = Pousse { $boats }.
queen-effect-passenger = Prend une passagère.
queen-effect-finish = Termine la course.
queen-effect-both = Prend une passagère et termine la course.
queen-effect-push = Pousse { $pushes }.
queen-why-speed = { $change ->
    [0] La vitesse reste à { $after }.
    [1] Vitesse de { $before } à { $after } : le premier changement est gratuit.
   *[other] Vitesse de { $before } à { $after } : −{ $coal } charbon.
}
queen-why-turns = { $turns ->
    [0] Aucune rotation.
    [1] Une rotation, gratuite.
   *[other] { $turns } rotations de 60° : −{ $coal } charbon.
}
queen-not-allowed = Aucun déplacement n’y mène
queen-doubt-rival = { $boat } n’est pas là où ce déplacement le laisse.
queen-doubt-askew = { $boat } est entre deux cases ou deux caps. Redressez-le si ce n’est pas le bon déplacement.
queen-doubt-tile = Cette tuile n’est pas posée du côté indiqué par le dé.
queen-too-few-passengers = Il ne reste pas assez de passagères pour qu’il termine.
queen-ask-set-up = Posez la tuile de départ, puis { $boats } sur ses cases dans cet ordre, à partir de la 1.
queen-start-seen = La caméra a trouvé la tuile de départ.
queen-start-unseen = La tuile de départ n’est pas visible : posez-la comme sur la carte.
queen-cast-off = Lancer la course
queen-ask-move = { $boat } : vitesse { $speed }, charbon { $coal }. Déplacez le bateau ou touchez une case.
queen-ask-lost = La caméra a perdu { $boat }. Posez-le en vue, touchez sa case ou barrez-le.
queen-ask-confirm = { $boat } est sur { $place }. Est-ce bien son déplacement ?
queen-ask-refused = { $boat } ne peut pas finir son déplacement là.
queen-ask-trapped = { $boat } ne peut plus éviter de s’échouer.
queen-ask-step = { $boat } : quelle direction ? Déplacements restants : { $left }.
queen-ask-push-step = Où { $boat } pousse-t-il { $pushed } ?
queen-ask-push = Ce déplacement entraîne une poussée. { $boat } choisit la case d’arrivée.
queen-ask-last-turn = { $boat } : quel cap pour finir ?
queen-ask-heading = { $boat } est poussé sur { $place }. Choisissez son orientation.
queen-ask-draw = Piochez une tuile et indiquez laquelle.
queen-ask-tile = Lancez le dé de direction et posez la tuile suivante.
queen-ask-tile-reroll = Lancez le dé de direction et posez la tuile suivante. Relancez sur « { $way } », qui ferait une boucle.
queen-ask-landing = Lancez le dé de direction et placez la plateforme d’arrivée.
queen-way = { $way ->
    [left] Gauche
    [straight] Centre
   *[right] Droite
}
queen-die = Dé de direction
queen-tile-drawn = Tuile piochée
queen-lay = Poser
queen-tile-laid = { $way ->
    [left] { $tile }, posée à gauche
    [straight] { $tile }, posée au centre
   *[right] { $tile }, posée à droite
}
queen-move-again = Nous allons le redéplacer
queen-aground = Il s’échoue et est éliminé
queen-allow = L’autoriser, sans frais
queen-confirm-out = Retirer { $boat } de la course ?
queen-retire = { $boat } abandonne
queen-relocate = Le mettre sur une autre case
queen-refloat = Le remettre en course
queen-hex-and-heading = Case et cap
queen-status-finished = Arrivé en position { $place }
queen-status-out = Éliminé
queen-panel-order = Ordre de jeu
queen-panel-places = Classement
queen-panel-river = Fleuve
queen-order-line = { $boat } : vitesse { $speed }, charbon { $coal }
queen-order-moved = { $boat } a joué
queen-aboard = { $passengers ->
    [one] { $passengers } passagère
   *[other] { $passengers } passagères
}
queen-laden = { $line } · { $aboard }
queen-place-line = { $place }. { $boat }
queen-landing-laid = La plateforme d’arrivée est placée.
queen-tiles-to-come = Tuiles à venir : { $tiles }
queen-waiting-at = En attente à { $tile }
queen-jetty-label = Arrêt ×{ $passengers }
queen-landing-label = Arrivée
queen-result = { $count ->
    [0] { $winner } gagne.
   *[other] { $winner } gagne, devant { $others }.
}
queen-result-none = Aucun bateau n’arrive : personne ne gagne.
queen-on-the-buttons = Au repos : le prochain joueur, sa vitesse, puis son charbon en arc et en compte. Déplacez le bateau, puis Suivant ; sinon Suivant joue une suggestion. Pour barrer : une vitesse (un compte), puis une direction par pas et le cap final. Coup refusé : 1 rejouer, 2 échoué, 3 accepter. Le dé est une direction ; une tuile, son numéro.
