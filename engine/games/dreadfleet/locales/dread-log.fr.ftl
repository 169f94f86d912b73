dread-log-phase = { $phase ->
    [status] La phase de Statut commence.
    [fate] La phase de Destin commence.
    [action] La phase d’Action commence.
    [monsters] Les monstres s’agitent.
   *[end] Le tour touche à sa fin.
}
dread-log-first = { $side } est 1er joueur ce tour-ci.
dread-log-scores = Avec leurs amiraux, Rouge obtient { $red } et Bleu { $blue }.
dread-log-deployed = { $side } a déployé sa flotte.
dread-log-left-out = Figurines laissées hors du tapis : { $pieces }.
dread-log-wind = Le vent vient du repère { $mark }.
dread-log-gauge = La Rose des vents est vue sur le repère { $mark }.
dread-log-strength = La Force du vent est de { $strength }.
dread-log-fate = { $side } pioche « { $title } ».
dread-log-reshuffled = { $deck ->
    [fate] La défausse Destin est remélangée.
   *[damage] La défausse Dégât est remélangée.
}
dread-log-applied = La carte « { $title } » est appliquée à la main.
dread-log-activated = { $side } active { $piece }.
dread-log-no-order = { $piece } ne reçoit pas d’ordre.
dread-log-obeyed = { $piece } exécute « { $order } ».
dread-log-disobeyed = { $piece } ne parvient pas à exécuter « { $order } ».
dread-log-entered = { $how ->
    [launched] { $piece } se déploie.
   *[appeared] { $piece } entre en jeu.
}
dread-log-move = { $how ->
    [allowed] Les joueurs acceptent le Mouvement de { $piece }. { $verdict }
    [stayed] { $piece } ne bouge pas. { $verdict }
    [rested] { $piece } ne bouge pas.
   *[moved] { $piece } se déplace. { $verdict }
}
dread-log-queried = Le Mouvement de { $piece } est contesté. { $verdict }
dread-log-allowed = { $verdict } Les joueurs l’acceptent.
dread-log-no-anchorage = { $piece } est à plus de 2 pas d’une île ou d’une épave et ne peut pas jeter l’ancre.
dread-log-flag = { $flag ->
    [has_acted-on] { $piece } a agi.
    [has_acted-off] { $piece } n’a pas encore agi.
    [has_fired-on] { $piece } a tiré sa première bordée.
    [has_fired-off] { $piece } garde sa première bordée.
    [anchored-on] { $piece } jette l’ancre.
    [anchored-off] { $piece } lève l’ancre.
    [aground-on] { $piece } s’échoue.
   *[aground-off] { $piece } se remet à flot.
}
dread-log-locked = { $piece } et { $other } entrent en collision et restent bloqués.
dread-log-parted = { $piece } se libère de { $other }.
dread-log-left = { $where ->
    [sunk] { $piece } est éliminé.
    [fled] { $piece } prend la fuite.
   *[docked] { $piece } s’amarre à { $host }.
}
dread-log-fired = { $piece } tire sur { $target } : { $verdict }.
dread-log-no-shot = { $piece } ne peut pas tirer sur { $target }. { $verdict }.
dread-log-held-fire = { $piece } ne tire pas.
dread-log-boarding = { $piece } aborde { $others }. { $verdict }.
dread-log-wounds = { $wounds ->
    [0] Le capitaine de { $piece } est indemne.
    [one] Le capitaine de { $piece } a une Blessure.
   *[other] Le capitaine de { $piece } a { $wounds } Blessures.
}
dread-log-mortal = Le capitaine de { $piece } a une Blessure Mortelle ; l’officier en second prend le commandement.
dread-log-status = { $kind ->
    [hull] { $piece } subit un Dégât de Coque : { $title }.
    [crew] { $piece } subit un Dégât d’Équipage : { $title }.
    [speed] { $piece } subit un Dégât de Vitesse : { $title }.
    [special] { $piece } subit un Dégât spécial : { $title }.
   *[other] « { $title } » affecte désormais { $piece }.
}
dread-log-bare-card = { $kind ->
    [hull] { $piece } subit un Dégât de Coque.
    [crew] { $piece } subit un Dégât d’Équipage.
    [speed] { $piece } subit un Dégât de Vitesse.
   *[special] { $piece } subit un Dégât spécial.
}
dread-log-status-ended = « { $title } » n’affecte plus { $piece }.
dread-log-in-play = « { $title } » reste en jeu.
dread-log-out-of-play = « { $title } » quitte le jeu.
dread-log-passed-over = { $piece } défausse « { $title } » et repioche.
dread-log-none-left = Il ne reste aucune carte Dégât de ce type pour { $piece }.
dread-log-treasure = { $piece } transporte désormais { $token }.
dread-log-treasure-dropped = { $token } reste sur place.
dread-log-value = La valeur { $stat } de { $piece } passe à { $value }.
dread-log-printed = La valeur { $stat } imprimée de { $piece } est corrigée à { $value }.
dread-log-damage-dealt = Les Dégâts infligés par { $side } passent à { $count }.
dread-log-last-turn = { $turn ->
    [0] La partie n’a plus de limite de tours.
   *[other] La partie s’achève désormais au tour { $turn }.
}
dread-draw = La bataille s’achève sur un match nul.
dread-victory = { $how ->
    [sinking] { $side } gagne en coulant l’ennemi.
    [damage] { $side } gagne par les Dégâts infligés.
    [treasure] { $side } gagne grâce aux Trésors.
    [reaching] { $side } gagne en atteignant le havre.
    [surviving] { $side } gagne en tenant jusqu’au bout.
    [swept] { $side } gagne : l’ennemi n’a plus de Navire.
    [more-sinking] { $side } gagne, avec plus de Navires coulés.
    [more-damage] { $side } gagne, avec plus de Dégâts infligés.
    [more-treasure] { $side } gagne, avec plus de Trésors.
    [conceded] { $side } gagne : l’ennemi amène son pavillon.
   *[agreed] { $side } gagne.
}
dread-log-renumbered = Ce tour devient le tour { $turn }.
dread-log-treasure-left = { $piece } laisse le trésor où il est.
dread-log-stays-out = { $piece } n’accoste pas.
dread-log-resolving = Les joueurs passent aux états en jeu.
