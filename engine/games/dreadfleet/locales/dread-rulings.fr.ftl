dread-shot = { $dice ->
    [one] 1 dé, { $needs }+
   *[other] { $dice } dés, { $needs }+
}
dread-shot-out-of-range = Hors de portée
dread-shot-unseen = Au-delà de la vue, limitée à { $limit }
dread-shot-not-abeam = { $arc ->
    [bow] Dans l’arc de proue : pas de tir
   *[stern] Dans l’arc de poupe : pas de tir
}
dread-shot-blocked = Pas de ligne de vue
dread-shot-no-dice = Aucun dé à lancer
dread-why-guns = { $guns ->
    [one] Bordées { $guns } : { $guns } dé.
   *[other] Bordées { $guns } : { $guns } dés.
}
dread-why-masked = Cible masquée : le Tir restreint les ramène à { $dice }.
dread-why-more-dice = Les Dégâts et les cartes modifient les dés de { $by }.
dread-why-band = { $band ->
    [short] À portée courte, on touche sur { $needs }+.
    [medium] À portée moyenne, on touche sur { $needs }+.
   *[long] À portée longue, on touche sur { $needs }+.
}
dread-why-first = Première bordée de la partie : +1.
dread-why-enfilade = { $end ->
    [bow] Tir en enfilade par la proue : +1.
   *[stern] Tir en enfilade par la poupe : +1.
}
dread-why-aim = Les cartes modifient le jet de { $by }.
dread-why-save = { $target } sauvegarde sur { $needs }+.
dread-odds-cards = Cartes Dégât
dread-cards = { $count }
dread-odds-loser = { $count ->
    [0] 1 chacun
   *[other] { $piece } { $count }
}
dread-boarding = { $piece } aborde { $other }
dread-boarding-dice = Équipages { $attack } contre { $defence }, { $needs }+
dread-why-fight = Au combat : { $attackers } contre { $defenders }.
dread-why-duel = D’abord le duel des capitaines, { $attack }D6 contre { $defence }D6 sur 5+. Le perdant subit une Blessure.
dread-why-crews = Les Équipages lancent { $attack }D6 contre { $defence }D6. Chaque perdant pioche la différence, sans sauvegarde.
dread-move-of = Mouvement de { $piece }
dread-move-unseen = La caméra ne voit pas la figurine : sa dernière position est gardée.
dread-move-stays = La figurine peut rester sur place.
dread-move-turns-twice = Il faudrait plus que le seul changement de cap permis.
dread-conditional = { $fault } { $condition }
dread-if-not-aback = Permis si le test de Commandement pour le Vent debout a réussi.
dread-if-full-speed = { $roll ->
    [1] Permis si « { $order } » a réussi, quel que soit le dé.
   *[other] Permis si « { $order } » a donné { $roll } ou plus.
}
dread-if-order = Permis si l’ordre « { $order } » a réussi.
dread-if-slide = { $roll ->
    [1] Permis si une Manœuvre désespérée a réussi.
   *[other] Permis si une Manœuvre désespérée a réussi avec { $roll } ou plus au D3.
}
dread-if-gone = Permis seulement sans { $pieces }, que la caméra ne voit plus sur le tapis.
dread-if-weighed = Permis si l’ancre était déjà levée.
dread-if-anchored = Permis au Mouillage, ou après une Manœuvre désespérée ratée.
dread-if-stuck = Permis seulement après une Manœuvre désespérée ratée.
dread-allowance = Le Mouvement peut aller jusqu’à { $most }.
dread-allowance-between = Il faut parcourir de { $least } à { $most }.
dread-allowance-slide = Jusqu’à { $most } dans toute direction, puis un changement de cap.
dread-allowance-none = Aucun déplacement n’est possible.
dread-why-used = Le Mouvement fait { $length }.
dread-why-wind = { $wind ->
    [astern] Vent arrière : il ajoute { $strength } au Mouvement et pousse le Navire au moins d’autant.
    [abeam] Vent de travers : il pousse le Navire au moins de sa Force, { $strength }.
    [aback] Vent debout et test raté : le Mouvement perd { $strength }.
   *[ahead] Vent debout : un test de Commandement raté ôte { $strength } au Mouvement.
}
dread-why-handling = Chaque changement de cap, de 45° au plus, suit { $run } en ligne droite.
dread-why-extra = Son ordre ajoute { $length }.
dread-why-free-turns = { $count ->
    [one] Son ordre donne un changement de cap gratuit.
   *[other] Son ordre donne { $count } changements de cap gratuits.
}
dread-why-slide = { $paces ->
    [0] La Manœuvre désespérée a échoué : pas de déplacement ce tour-ci.
   *[other] La Manœuvre désespérée permet { $paces } pas, puis un changement de cap.
}
dread-why-held = { $held ->
    [locked] Le Navire est bloqué jusqu’à une Manœuvre désespérée de l’un des deux.
    [aground] Le Navire est échoué jusqu’à une Manœuvre désespérée réussie.
   *[anchored] Le Navire est au Mouillage.
}
dread-aground = Échouage : piocher des Dégâts jusqu’à une carte Coque
dread-collision = Collision : les deux sont bloqués
dread-why-stuck = Seule une Manœuvre désespérée peut le libérer.
dread-launch-verdict = { $fault ->
    [far] { $piece } est trop loin de son vaisseau-mère, de { $by }.
    [near] { $piece } est trop près de son vaisseau-mère, de { $by }.
    [touching] { $piece } touche un autre élément.
   *[none] La position de { $piece } convient.
}
dread-why-launch = Un Escorteur se pose à { $gap } de son vaisseau-mère, sans rien toucher d’autre.
dread-outside-zone = Hors de la zone de déploiement : { $pieces }.
dread-why-zone = Le scénario donne une zone à chaque flotte.
dread-needs-a-ship = Chaque camp doit poser au moins un Navire sur le tapis.
dread-ban-title = Pas encore de mesure
dread-ban = Annoncez d’abord une cible
dread-why-ban = Dans cette partie, on ne mesure qu’une cible annoncée.
dread-not-on-offer = Cette figurine ne peut pas être choisie maintenant. Choisissez parmi { $among }.
dread-not-an-enemy = { $target } n’est pas un ennemi de { $piece } sur le tapis.
dread-wrong-card = Cette carte ne peut pas être piochée maintenant.
dread-no-such-order = Ce Navire n’a pas cet ordre.
dread-no-such-status = Cette carte n’y est pas en jeu.
dread-no-full-speed = Par Vent debout, pas d’ordre « { $order } ».
dread-nothing-to-repair = { $piece } n’a rien à réparer.
dread-nothing-to-launch = { $piece } n’a aucun Escorteur amarré.
dread-no-manoeuvre = { $piece } ne peut pas tenter de Manœuvre désespérée maintenant.
dread-no-anchor = { $piece } ne peut pas jeter l’ancre : il faut être un Navire, sans Incendie.
dread-move-first = { $piece } doit finir son Mouvement avant de tirer.
dread-settle-first = Tranchez d’abord le cas limite.
dread-cannot-dock = { $piece } ne peut pas s’amarrer à ce Navire.
dread-already-afloat = { $piece } est déjà sur le tapis.
dread-bad-value = { $stat } ne peut pas valoir { $value }.
dread-why-border = Le socle touche le bord doré : c’est la fuite.
dread-why-touches = Le Mouvement finit au contact de { $other }.
dread-why-reaches = { dread-why-touches }
dread-why-anchorage = Une île ou une épave est assez proche pour jeter l’ancre.
dread-if-wind = { $attitude ->
    [astern] Permis par Vent arrière, ce qui est un cas limite.
    [ahead] Permis par Vent debout, ce qui est un cas limite.
   *[abeam] Permis par vent de travers, ce qui est un cas limite.
}
dread-boarding-if = Si { $piece } abordait { $other }
dread-not-under-sail = { $piece } n’est pas un Voilier en cours d’activation.
dread-move-held = { $held ->
    [locked] Il est bloqué.
    [aground] Il est échoué.
   *[anchored] Il est au Mouillage.
}
dread-too-late-for-order = { $piece } ne peut pas recevoir d’ordre maintenant.
