queen-log-round = Tour { $round } : { $order }.
queen-log-die = { $rerolls ->
    [0] Le boîtier lance le dé de direction : { $way }.
   *[other] Le boîtier relance le dé de direction pour éviter une boucle : { $way }.
}
queen-log-tile = { $passengers ->
    [0] Le fleuve continue : { $laid }.
    [one] Le fleuve continue : { $laid }. Une passagère y attend.
   *[other] Le fleuve continue : { $laid }. { $passengers } passagères y attendent.
}
queen-log-landing = { $way ->
    [left] La plateforme d’arrivée est placée à gauche.
    [straight] La plateforme d’arrivée est placée au centre.
   *[right] La plateforme d’arrivée est placée à droite.
}
queen-log-landing-early = Toutes les directions feraient une boucle : le fleuve s’arrête ici. { $landing }
queen-log-aimed = { $boat } vise une case qui demande une poussée.
queen-log-steered = { $spent ->
    [0] { $boat } annonce la vitesse { $speed }.
   *[other] { $boat } choisit son déplacement { $spent } sur { $speed }.
}
queen-log-moved = { $coal ->
    [0] { $boat } gagne { $place } à la vitesse { $speed }.
   *[other] { $boat } gagne { $place } à la vitesse { $speed } (−{ $coal } charbon).
}
queen-log-allowed = Les joueurs autorisent { $boat } à gagner { $place }.
queen-log-pushed = { $by } pousse { $boat } sur { $place }.
queen-log-faced = { $boat } choisit son orientation.
queen-log-passenger = { $boat } prend une passagère à { $tile } et en a { $aboard } à bord.
queen-log-finished = { $boat } accoste à la plateforme d’arrivée en position { $place }.
queen-log-out = { $why ->
    [aground] { $boat } s’échoue et est éliminé.
   *[retired] { $boat } abandonne.
}
queen-log-dial = { $dial ->
    [speed] Les joueurs règlent la vitesse de { $boat } sur { $value }.
    [coal] Les joueurs règlent le charbon de { $boat } sur { $value }.
   *[passengers] Les joueurs fixent à { $value } les passagères de { $boat }.
}
queen-log-waiting = Les joueurs fixent à { $passengers } les passagères de { $tile }.
queen-log-relocated = Les joueurs placent { $boat } sur { $place }.
queen-log-limit = Le dernier tour est joué. Classement : { $standings }.
queen-no-land = { $boat } s’échouerait.
queen-no-coal = Charbon nécessaire : { $needs } ; { $boat } en a { $has }.
queen-no-course = Aucune route à la portée de { $boat } ne finit sur cette case avec ce cap.
queen-no-room = { $boat } ne pourrait pas finir ce déplacement à la vitesse { $speed }.
queen-no-halted = { $boat } s’est arrêté au bout du fleuve et ne va pas plus loin.
queen-no-movement-left = { $boat } n’a plus de déplacement.
queen-no-push-movement = Chaque bateau poussé coûte 1 déplacement en plus de la case.
queen-no-push = { $why ->
    [push-aground] Il est interdit de faire échouer un bateau en le poussant.
    [push-into-wake] Il est interdit de pousser un bateau sur une case où le pousseur est passé ce tour.
   *[push-into-boat] Il est interdit de le pousser sur ce bateau.
}
queen-no-free-water = Il faut à { $boat } une case d’eau sans autre bateau.
queen-no-move-due = Aucun bateau ne doit se déplacer maintenant.
queen-no-heading-due = Aucun bateau poussé n’attend son orientation.
queen-no-tile-due = Aucune tuile n’est à poser maintenant.
queen-no-first-tile-straight = La première tuile se pose droit devant la tuile de départ.
queen-no-loop = Le fleuve ferait une boucle de ce côté. Relancez le dé.
queen-no-such-tile = Aucune tuile de la pioche ne s’appelle « { $tile } ».
queen-no-such-stop = Aucun arrêt du fleuve ne s’appelle « { $tile } ».
queen-no-such-boat = Aucun bateau ne s’appelle « { $boat } ».
queen-no-such-value = Cette valeur va de { $least } à { $most }.
queen-no-race = La course n’est pas en cours.
queen-no-second-start = La course a déjà commencé.
queen-no-longer-racing = { $boat } a quitté le fleuve.
queen-no-retiring-others = Seul le joueur de { $boat } peut le faire abandonner.
