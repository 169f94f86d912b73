dread-title = Dreadfleet
dread-phase = { $phase ->
    [setup] Préparation
    [initiative] Initiative
    [status] Statut
    [fate] Destin
    [action] Action
    [monsters] Monstres
    [end] Fin du tour
   *[finished] Résultat
}
dread-mode = { $mode ->
    [own-own] Mode complet, avec vos dés et vos cartes.
    [own-box] Mode complet, avec vos dés et les cartes du boîtier.
    [box-own] Mode complet, avec les dés du boîtier et vos cartes.
    [box-box] Mode complet, avec les dés et les cartes du boîtier.
   *[light] Mode léger : dés et cartes restent sur la table.
}
dread-subtitle = { $kind ->
    [sailing_ship] { $side } · Voilier
    [ship] { $side } · Navire sans voiles
    [escort] { $side } · Escorteur
    [flier] { $side } · Escorteur volant
   *[monster] { $side } · monstre
}
dread-subtitle-captain = { $subtitle } · { $captain }
dread-attitude = { $attitude ->
    [astern] Vent arrière
    [ahead] Vent debout
   *[abeam] Vent de travers
}
dread-change = { $stat } { $by }
dread-sight-limit = vue à { $limit }
dread-status = { $title } ({ $changes })
dread-tag = { $fact ->
    [flagship] Navire amiral
    [loaded] Première bordée prête
    [anchored] Au Mouillage
    [aground] Échoué
   *[mortal] Le second commande
}
dread-tag-where = { $where ->
    [docked] Amarré à { $host }
    [sunk] Éliminé
    [fled] En fuite
   *[waiting] Pas encore en jeu
}
dread-tag-locked = Bloqué avec { $others }
dread-discard = Défausser « { $title } »
dread-set-flag = { $flag ->
    [has_acted-on] Marquer « a agi »
    [has_acted-off] Le faire rejouer
    [has_fired-on] Première bordée tirée
    [has_fired-off] Rendre la première bordée
    [anchored-on] Jeter l’ancre
    [anchored-off] Lever l’ancre
    [aground-on] Échouer
   *[aground-off] Remettre à flot
}
dread-unlock = Libérer de { $other }
dread-put-down = Déposer { $token }
dread-taken-by = Pris par { $piece }
dread-is-sunk = Éliminé
dread-has-fled = En fuite
dread-bring-on = Mettre en jeu
dread-place-by-hand = Placer à la main
dread-was-pushed = Poussé ici : ce n’est pas son mouvement
dread-speed-card = Carte Vitesse : −{ $paces }
dread-give-damage = Infliger une carte Dégât
dread-give-treasure = Donner un Trésor
dread-correct-card = Corriger une valeur imprimée
dread-printed = Valeur imprimée
dread-haven = Havre
dread-yet-to-act = Doivent encore agir : { $pieces }.
dread-goal = { $win_by ->
    [sinking] Navires coulés
    [sinking-flagship] Amiral coulé
    [treasure] Trésors
    [treasure-flagship] Trésors de l’amiral
    [reaching] Au havre
    [reaching-flagship] Amiral au havre
    [surviving] Navires à flot
    [surviving-flagship] Amiral à flot
   *[damage] Dégâts infligés
}
dread-switch-mode = { $mode ->
    [light] Passer en mode léger
   *[full] Passer en mode complet
}
dread-try-light = Mode léger
dread-try-light-why = Pour débuter, le mode léger est plus simple.
dread-switch-dice = { $source ->
    [own] Utiliser nos dés
   *[box] Laisser le boîtier lancer
}
dread-switch-cards = { $source ->
    [own] Utiliser nos cartes
   *[box] Laisser le boîtier piocher
}
dread-set-mark = Régler le repère du vent
dread-set-strength = Régler la Force du vent
dread-set-last-turn = Régler le dernier tour
dread-last-turn-or-none = Dernier tour (0 : sans limite)
dread-end-game = Terminer la partie
dread-value-speed = Vitesse
dread-value-hull = Coque
dread-value-crew = Équipage
dread-value-broadside = Bordées
dread-value-handling = Manœuvre
dread-value-armour = Armure
dread-value-command = Commandement
dread-value-duel = Duel
dread-value-aim = Visée
dread-value-wounds = Blessures
dread-gauge = Rose des vents
dread-token = Trésor { $number }
dread-set-sight = Limiter la vue ce tour-ci
dread-sight-paces = Distance de vue, en pas
dread-poor-sight = Mauvaise visibilité
dread-set-turn = Renuméroter ce tour
dread-turn = Tour
dread-hands-off = Mode léger, mains libres : déplacer la figurine suivante termine l’activation précédente.
dread-go-hands-off = Jouer en mains libres
dread-hands-on = Appuyer pour chaque figurine
