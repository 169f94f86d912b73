boarding-title = À l’abordage !
boarding-phase = { $phase ->
    [deployment] Déploiement
    [vanguard] Avant-garde
    [cannonade] Canonnade
    [movement] Mouvement
    [magic] Magie
    [shooting] Tir
   *[combat] Corps à corps
}
boarding-finding = { $title } : { $verdict }
boarding-unit-of = { $unit } ({ $side })
boarding-ask-deck-roll = Lancez chacun 1D6. Le plus haut choisit son pont et se déploie en premier.
boarding-ask-first-roll = { $bonus ->
    [0] Lancez chacun 1D6 pour le premier tour.
   *[other] Lancez chacun 1D6 pour le premier tour. Le boîtier ajoute { $bonus } pour { $side }, qui a fini de se déployer en premier.
}
boarding-roll-off = Jet de départage
boarding-ask-deck = { $side }, choisissez votre pont.
boarding-deck = { $compass ->
    [north] Pont nord
    [east] Pont est
    [south] Pont sud
   *[west] Pont ouest
}
boarding-ask-deploy = { $side }, posez une unité dans votre zone.
boarding-ask-scouts = { $side }, posez des éclaireurs dans votre moitié de table.
boarding-deploy = Déployer { $unit }
boarding-deploy-all = Les deux armées sont en place
boarding-unseen = Hors de vue, donc sans contrôle
boarding-ask-vanguard = { $side }, votre avant-garde peut avancer de { $most } : { $units }.
boarding-vanguard-done = Avant-garde terminée
boarding-ask-firer = { $side } doit tirer. Avec quelle unité ?
boarding-aim = Tirer avec { $unit }
boarding-targets = { $count ->
    [one] Une cible : { $nearest }
   *[other] { $count } cibles, dont { $nearest }
}
boarding-ask-target = { $aim ->
    [ballistic_skill] { $unit } : choisissez une cible, et tirez à −1 pour toucher.
    [scatter] { $unit } : choisissez une cible. Un « hit » dévie aussi.
   *[no_roll] { $unit } : choisissez une cible.
}
boarding-fire = Tirer sur { $target }
boarding-hold = Aucune cible en vue
boarding-ask-strike = { $roll ->
    [hit] { $unit } : des 1 naturels pour toucher ?
   *[wound] { $unit } : des 6 naturels pour blesser ?
}
boarding-unharmed = La coque est indemne
boarding-box-rolls = { $roll ->
    [hit] Lancer { $dice }D6 pour toucher
   *[wound] Lancer { $dice }D6 pour blesser
}
boarding-how-many = { $roll ->
    [hit] 1 naturels pour toucher
   *[wound] 6 naturels pour blesser
}
boarding-dice-to-hit = Dés pour toucher
boarding-wound-dice = Dés de blessures multiples
boarding-ask-wounds = La coque perd { $wounds } à chaque fois. Lancez { $dice }D6 et donnez les faces telles quelles.
boarding-ask-phase = { $phase ->
    [cannonade] Les canons se taisent. Notez les dernières pertes.
    [movement] { $side } charge et se déplace.
    [magic] { $side } lance ses sorts.
    [shooting] { $side } tire.
   *[combat] Résolvez les corps à corps du tour de { $side }.
}
boarding-ask-sinking = { $asked } Les navires sombrent : c’est la dernière phase.
boarding-on-to = { $phase ->
    [movement] Au tour { $turn } de { $side }
    [magic] Passer à la magie
    [shooting] Passer au tir
   *[combat] Passer au corps à corps
}
boarding-end-battle = Finir la bataille
boarding-ask-close = { $about } : { $verdict } Regardez de près, ou laissez le boîtier lancer le dé.
boarding-ask-breach = { $matter ->
    [zone] { $unit } : hors de la zone de déploiement. Déplacez le plateau, ou choisissez.
    [vanguard] { $unit } : trop loin pour une avant-garde. Reculez le plateau, ou choisissez.
   *[edge] { $unit } : au bord de la table. Poursuite ou fuite ?
}
boarding-ask-mended = { $unit } : tout est en ordre à présent.
boarding-ask-again = { $unit } : posez le plateau à sa place, puis continuez.
boarding-carry-on = Continuer
boarding-allow = L’accepter ici
boarding-put-right = { $matter ->
    [zone] Prendre la place permise la plus proche
    [vanguard] Raccourcir le mouvement
   *[edge] Poursuite : s’arrêter avant le bord
}
boarding-fled = Fuite : passée par-dessus bord
boarding-record-flotation = Perte de flottaison (reste { $left })
boarding-record-destroyed = Unité détruite
boarding-record-standard = Étendard capturé
boarding-standard-back = Étendard non capturé
boarding-points-lost = Points perdus
boarding-which-unit = Quelle unité ?
boarding-whose-standard = L’étendard de quelle unité ?
boarding-which-turn = Tour
boarding-which-side = Joueur
boarding-which-phase = Phase
boarding-go-to = Aller à une autre phase
boarding-end-now = Finir la bataille maintenant, aux points
boarding-in-range-after-all = Une cible est bien à portée
boarding-fate = { $fate ->
    [destroyed] Détruite
    [away] En poursuite hors de la table
   *[fighting] De retour au combat
}
boarding-worth = { $role ->
    [general] Général, rapporte { $points } à l’adversaire
    [battle_standard] Grande bannière, rapporte { $points } à l’adversaire
   *[troops] Rapporte { $points } à l’adversaire
}
boarding-badge = { $state ->
    [close] à cheval ?
   *[yes] à cheval
}
boarding-standing = Flottaison et score
boarding-flotation = Flottaison
boarding-spoil = { $unit } ({ $points })
boarding-spoil-standard = l’étendard de { $unit } (1)
boarding-spoil-extra = la correction des joueurs ({ $points })
boarding-yet-to-fire = { $side } doit encore tirer
boarding-mind-the-hull = Gare à la coque
boarding-hull-rule = Les attaques enflammées ou de Force 10 et plus entament la flottaison sur un 1 naturel pour toucher. Sans jet pour toucher, c’est sur un 6 naturel pour blesser.
boarding-won = { $winner } l’emporte, { $most } à { $least }.
boarding-won-on-general = { $winner } l’emporte : { $points } partout, et seul { $loser } a perdu son général.
boarding-drawn = Égalité, { $points } partout.
boarding-conceded = { $loser } abandonne, et { $winner } l’emporte.
boarding-on-the-buttons = Au repos : la flottaison, en arc. Déploiement : l’anneau plein vaut « armées déployées ». Plateau mal placé : 1 corriger (au bord, un volant sort) ; le dernier l’accepte. Cible : 0, aucune en vue. Après un tir : 0, coque intacte, ou le dernier pour vos dés. En phase : 1 continuer, 2 flottaison perdue, 3 unité détruite, 4 étendard capturé ; l’impossible est omis.
