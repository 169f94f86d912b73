rules-title = Vos propres règles
rules-on-the-buttons = Déplacez un navire, puis Suivant tire sur la cible annoncée. Choisir en désigne une autre.
rules-phase = { $phase ->
    [setup] Mise en place
   *[finished] Terminé
}
rules-call-phase = { $name }.

## Setting out, and the turn

rules-ask-deploy = Déployez les deux flottes.
rules-deployed = Les deux flottes sont déployées
rules-deploy-for-us = Donner aux autres leur place habituelle
rules-leave-out = Jouer avec les navires déjà posés
rules-not-on-the-mat = Hors du tapis : { $pieces }
rules-needs-both-sides = Chaque camp doit avoir un navire sur le tapis.
rules-log-deployed = Déploiement : { $pieces }.
rules-ask-first = Lancez les dés. Qui commence ?
rules-goes-first = { $side } commence
rules-roll-first = Qui commence (1 à 3 Rouge, 4 à 6 Bleu)
rules-log-first = { $side } commence ce tour-ci.
rules-roll-wind = Le vent
rules-log-wind = Le vent est de secteur { $point } ({ $degrees }°).
rules-call-wind = { $shift } { $point }.
rules-half-point = { $first }-{ $second }
rules-set-wind = Changer le vent
rules-wind-from = Il vient du secteur
rules-no-wind = Ces règles n’ont pas de vent.
rules-ask-go = { $does ->
    [fire] Prochain à tirer, parmi { $pieces }.
   *[move] Prochain à bouger, parmi { $pieces }.
}
rules-activate = À { $piece } de jouer
rules-not-its-go = Ce n’est pas à « { $piece } » de jouer. Ensuite : { $pieces }.
rules-ask-end = Fin du tour { $turn }.
rules-next-turn = Commencer le tour { $turn }
rules-call-result = Annoncer le résultat
rules-by-hand = Jouez « { $phase } » à la main.
rules-done = C’est fait

## Plotting

rules-ask-plot = { $side } choisit un gabarit pour chaque navire.
rules-pick-template = Gabarit de { $piece }
rules-own-dials = { $has_begun ->
    [0] { $side } a choisi, sur papier ou sur cadrans
   *[1] { $side } a le reste sur papier ou sur cadrans
}
rules-withdraw = Reprendre les gabarits de { $side }
rules-confirm-withdraw = Effacer les gabarits que { $side } a choisis ?
rules-not-your-plots = Vous ne pouvez choisir que les gabarits de votre camp.
rules-plots-are-in = Ces gabarits sont arrêtés pour ce tour.
rules-has-plot = Gabarit choisi
rules-log-plotted = Un gabarit est choisi pour { $piece }.
rules-log-sealed = { $side } a choisi ses gabarits.
rules-log-withdrawn = { $side } reprend ses gabarits.

## Moving

rules-ask-move = Déplacez { $piece } : { $limits }.
rules-ask-move-aloud = { rules-ask-move }
rules-ask-moved = { $piece } a bougé.
rules-ask-queried = Remettre { $piece } en place, ou accepter son mouvement ?
rules-ask-queried-aloud = Remettre en place, ou accepter ?
rules-ask-unmoved = Déplacer { $piece }, ou accepter qu’il reste ?
rules-ask-unmoved-aloud = Le déplacer, ou accepter qu’il reste ?
rules-carry-on = Laisser { $piece } poursuivre sa route
rules-move-again = Nous le déplaçons de nouveau
rules-allow-it = Accepter
rules-end-move = { $how ->
    [check] Vérifier le mouvement de { $piece }
    [no-shot] { $piece } a fini, et ne tire pas
    [stays] { $piece } reste sur place
   *[done] { $piece } a fini
}
rules-call-legal = { $fires ->
    [0] { $piece } : permis.
   *[1] { $piece } : permis, pas de tir.
}
rules-move-of = Mouvement de { $piece }
rules-allowance = { $has_least ->
    [0] jusqu’à { $most }
   *[1] de { $least } à { $most }
}
rules-no-way = { $can_turn ->
    [0] il doit rester sur place
   *[1] il ne peut que pivoter sur place
}
rules-steps = { $is_one ->
    [0] { $least } à { $most } étapes de { $step }
   *[1] { $most ->
        [1] une étape
       *[other] { $most } étapes
    } de { $step }
}
rules-steps-aloud = { $is_one ->
    [0] { $least ->
        [1] une
       *[other] { WORD($least) }
    } à { WORD($most) } étapes
   *[1] { $most ->
        [1] une étape
       *[other] { WORD($most) } étapes
    }
}
rules-steps-due = { $due ->
    [one] Il lui reste une étape à faire.
   *[other] Il lui reste { $due } étapes à faire.
}
rules-steps-due-aloud = { $due ->
    [one] Encore une étape.
   *[other] Encore { WORD($due) } étapes.
}
rules-template = { $way ->
    [port] { $name } sur bâbord
    [starboard] { $name } sur tribord
   *[ahead] { $name }
}
rules-any-template = un gabarit au choix
rules-on-template = { $template }. { $verdict }
rules-off-template = { rules-on-template }
rules-off-template-aloud = { $verdict }
rules-move-in-doubt = Cas limite : { $first }, ou { $second } ?
rules-move-in-doubt-aloud = Cas limite : { $first }, ou { $second } ?
rules-why-limits = Permis : { $limits }.
rules-why-speed = Son dernier mouvement était de { $speed }, et peut varier de { $change }.
rules-why-edge = Il touche le bord, et il est donc perdu.
rules-why-edge-aloud = Il quitte la table.
rules-why-touches = Il finit au contact de { $others }.
rules-why-touches-aloud = Au contact de { $others }.
rules-roll-distance = Distance permise à { $piece }
rules-log-queried = Le mouvement de { $piece } est contesté. { $verdict }
rules-log-move = { $how ->
    [allowed] Les joueurs acceptent le mouvement de { $piece }. { $verdict }
    [under-way] { $piece } s’arrête pour tirer. { $verdict }
   *[moved] { $piece } se déplace. { $verdict }
}

## Ships

rules-in-unit = { $name } ({ $unit })
rules-value = { $name } { $value }
rules-pending = { $name } −{ $points } à venir
rules-last-move = Dernier mouvement
rules-where = { $where ->
    [lost] Perdu
   *[waiting] Hors du tapis
}
rules-remove = { $piece } est perdu
rules-off-track = { $name } est un nombre entier de 0 à { $most }.
rules-roll-value = { $name } de { $piece }, { $by }
rules-log-value = { $name } de { $piece } passe de { $was } à { $value }.
rules-log-value-aloud = { $piece } : { $name } { $value }.
rules-log-held = Dégâts sur { $piece } : { $points }, qui compteront à la fin de la phase.
rules-log-held-aloud = { $piece } : { WORD($total) } de dégâts pour l’instant.
rules-log-speed = Le dernier mouvement de { $piece } est fixé à { $speed }.
rules-log-mark = { $piece } : { $name }.
rules-log-mark-aloud = { rules-log-mark }
rules-log-unmark = { $piece } n’est plus { $name }.
rules-log-unmark-aloud = { rules-log-unmark }
rules-log-lost = { $how ->
    [edge] { $piece } quitte la table, et est perdu.
   *[sunk] { $piece } est perdu.
}
rules-log-lost-aloud = { $piece } est perdu.
rules-log-reminder = { $text }
rules-log-reminder-aloud = { $text }
rules-log-reminder-for = { $pieces } : { $text }
rules-log-reminder-for-aloud = { rules-log-reminder-for }
rules-log-seen-to = C’est fait : { $reminder }

## The game

rules-play = { $how ->
    [light] Jouer en mode léger : le boîtier annonce seulement les tirs
    [own] Jouer en mode complet, avec nos dés
   *[box] Jouer en mode complet, avec les dés du boîtier
}
rules-log-mode = { $how ->
    [light] Le boîtier ne fait plus qu’annoncer les tirs.
    [own] Le boîtier compte désormais les dégâts, d’après les dés des joueurs.
   *[box] Le boîtier lance désormais les dés et compte les dégâts.
}
rules-log-mode-aloud = { rules-log-mode }
rules-score = Score
rules-score-of = { $side } : { $score }
rules-wins = { $side } gagne
rules-drawn = Match nul
rules-result = { $result }, avec { $red } pour Rouge et { $blue } pour Bleu.
