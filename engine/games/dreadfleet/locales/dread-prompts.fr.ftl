dread-ask-deploy = { $side } se déploie dans sa zone.
dread-deployed = Flotte déployée
dread-deploy-for-us = Garder les places marquées
dread-leave-out = Jouer sans
dread-not-on-the-mat = Figurines non vues sur le tapis : { $pieces }.
dread-ask-wind = Lancez un dé rouge et un dé blanc, et placez la Rose des vents sur ce repère.
dread-gauge-on = Rose sur { $mark }
dread-enter-mark = Saisir le repère
dread-ask-first = Lancez chacun 1D6. Le vainqueur choisit le 1er joueur.
dread-ask-first-or = Lancez chacun 1D6. Le vainqueur choisit le 1er joueur ; { $side } gagne à égalité.
dread-ask-which-first = Les deux camps ont déplacé une pièce. Qui commence ?
dread-ask-winner = { $side } gagne l’initiative et choisit le 1er joueur.
dread-ask-ability = { $holder ->
    [red] Lancez chacun { $dice }D6 : Rouge { $red }, Bleu { $blue }. Le plus haut commence, Rouge à égalité.
    [blue] Lancez chacun { $dice }D6 : Rouge { $red }, Bleu { $blue }. Le plus haut commence, Bleu à égalité.
   *[none] Lancez chacun { $dice }D6 : Rouge { $red }, Bleu { $blue }. Le plus haut commence ; 1D6 départage.
}
dread-goes-first = { $side } commence
dread-open-by-hand = { $roll } Résolvez les Statuts, puis jouez chacun une carte Destin.
dread-ask-first-move = Le 1er joueur déplace une pièce au choix.
dread-ask-status-by-hand = Résolvez les Statuts des Navires, puis les autres. À chaque fois, { $first } avant { $second }.
dread-resolve = Résoudre
dread-ask-fate = { $side } pioche une carte Destin.
dread-draw-fate = Piocher la carte Destin
dread-other-card = Une autre carte
dread-card-drawn = La carte piochée
dread-fate-in-turn = { $first }, puis { $second }, joue une carte Destin.
dread-fate-by-hand = Appliquez la carte à la main.
dread-ask-mark = { $cards } Sur quel repère la Rose des vents s’arrête-t-elle ?
dread-ask-fate-strength = { $cards } La Rose est sur { $mark }. Quelle est la Force du vent ?
dread-ask-strength = La Rose est sur { $mark }. Quelle est la Force du vent ?
dread-strength = Force { $strength }
dread-ask-free-repair = La carte est sans effet : { $side } peut donner un ordre Réparation à un Navire.
dread-ask-effect = { $title } : { $side } choisit la figurine concernée.
dread-ask-appear = Posez { $piece } sur le tapis.
dread-placed = { $piece } est en place
dread-placed-anyway = Accepter { $piece } ici
dread-place-for-us = Placer { $piece } pour nous
dread-ask-reminder = { $title } : { $text }
dread-ask-reminder-on = { $title }, sur { $piece } : { $text }
dread-by-hand = Appliquez la carte à la main.
dread-applied = C’est fait
dread-ask-piece = { $mode ->
    [light] { $side } déplace une figurine qui n’a pas encore agi.
   *[full] { $side } active une figurine, ou la déplace directement.
}
dread-ask-monster = { $side } contrôle { $piece } ce tour-ci.
dread-ask-control = Les deux flottes sont à égale distance de { $piece }. Mesurez ou départagez-vous au dé.
dread-controls = { $side } le contrôle
dread-activate = Activer { $piece }
dread-stay = { $piece } ne bouge pas
dread-ask-moved = { $piece } a bougé.
dread-done = { $piece } a fini
dread-done-no-shot = { $piece } : pas de bordée
dread-with-order = { $piece } : donner un ordre
dread-without-order = Activer { $piece } sans ordre
dread-order-first = Donner d’abord un ordre
dread-done-docking = { $piece } s’amarre
dread-done-collecting = { $piece } collecte le Trésor
dread-done-no-treasure = { $label }, sans prendre le Trésor
dread-check-move = Vérifier { $piece }
dread-ask-order = { $piece } reçoit-il un ordre ?
dread-no-order = Pas d’ordre
dread-ask-repair = Quelle carte { $piece } défausse-t-il ?
dread-ask-launch = Posez un Escorteur à { $gap } de { $piece }, sans rien toucher.
dread-ask-move = Déplacez { $piece }. { $allowance }
dread-allow-it = Accepter quand même
dread-move-again = Remettre en place
dread-manoeuvre = Manœuvre désespérée
dread-drop-anchor = { $piece } jette l’ancre
dread-weigh-anchor = { $piece } lève l’ancre
dread-fire-under-way = Tir en plus sur { $target }
dread-ask-shore = Cas limite : { $piece } touche-t-il { $land } ?
dread-ask-border = Cas limite : { $piece } touche-t-il le bord doré ?
dread-ask-collect = { $piece } est au contact d’un Trésor.
dread-collect = Collecter { $token }
dread-leave-it = Le laisser
dread-ask-dock = { $piece } est au contact et peut s’amarrer.
dread-dock-with = S’amarrer à { $host }
dread-stay-out = Rester à flot
dread-ask-target = { $piece } peut tirer une bordée.
dread-ask-declare = Annoncez la cible de { $piece }. La mesure vient ensuite.
dread-fire-at = Tirer sur { $target }
dread-hold-fire = Ne pas tirer
dread-ask-in-sight = Cas limite : { $target } est à la limite de vue de { $piece }.
dread-in-sight = En vue : tirer
dread-out-of-sight = Hors de vue
dread-ask-wound = Le duel est perdu. Quel capitaine subit la Blessure ?
dread-ask-tie = L’abordage est à égalité. Laquelle de vos figurines pioche une carte ?
dread-ask-damage = { $only ->
    [hull] Piochez des Dégâts pour { $piece } jusqu’à une carte Coque. Cartes à appliquer : { $count }.
    [crew] Piochez des Dégâts pour { $piece } jusqu’à une carte Équipage. Cartes à appliquer : { $count }.
    [speed] Piochez des Dégâts pour { $piece } jusqu’à une carte Vitesse. Cartes à appliquer : { $count }.
    [escort] Piochez un Dégât pour { $piece }, sans les Dégâts spéciaux. Cartes à appliquer : { $count }.
   *[any] Piochez une carte Dégât pour { $piece }. Cartes à appliquer : { $count }.
}
dread-none-left = Il n’en reste pas
dread-damage-kind = { $kind ->
    [hull] Carte Coque
    [crew] Carte Équipage
    [speed] Carte Vitesse
   *[special] Dégât spécial
}
dread-roll-initiative = Initiative de { $side }
dread-roll-tie = L’égalité (1–3 Rouge, 4–6 Bleu)
dread-roll-off = Départage de { $side }
dread-roll-wind = Vent (rouge, blanc)
dread-roll-order = Commandement de { $piece } pour « { $order } »
dread-roll-order-again = Relance au Mouillage de { $piece } pour « { $order } »
dread-roll-paces = Pas en plus pour { $piece }
dread-roll-launch = Déploiement de { $piece }
dread-roll-headwind = Commandement de { $piece }, Vent debout
dread-roll-manoeuvre = Manœuvre désespérée de { $piece }
dread-roll-slide = Dégagement de { $piece } (moitié d’1D6, plus 1)
dread-roll-hits = Bordée de { $piece }
dread-roll-saves = Sauvegardes de { $piece }
dread-roll-clash = { $stat ->
    [duel] Duel pour { $pieces }
   *[crew] Équipage de { $pieces }
}
dread-roll-status = { $piece } contre « { $title } »
dread-ask-end = Le tour { $turn } est fini, et personne n’a encore gagné.
dread-ask-last-end = Le tour { $turn } est fini, et la bataille aussi.
dread-ask-end-by-hand = Le tour { $turn } est fini. Vérifiez les conditions de victoire.
dread-ask-who-won = La bataille est finie. Qui a gagné ?
dread-next-turn = Commencer le tour { $turn }
dread-call-result = Annoncer le résultat
dread-wins = { $side } a gagné
dread-drawn = Match nul
dread-ask-attitude = Cas limite : d’où vient le vent pour { $piece } ?
dread-rule-attitude = { $attitude ->
    [astern] Nous tranchons : Vent arrière
    [ahead] Nous tranchons : Vent debout
   *[abeam] Nous tranchons : vent de travers
}
dread-ask-queried = Remettre { $piece } en place, ou accepter son mouvement ?
dread-drift = Laisser le vent porter { $piece }
dread-stay-and-fire = { $piece } reste, et tire sur { $target }
dread-outcome-only = Donner seulement le résultat
dread-unsaved = Touches non sauvegardées
dread-roll-outcome = Bordée de { $piece }, après les sauvegardes
