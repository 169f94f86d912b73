dread-aim-monsters = Monstres
dread-aim-board = Les chances sont bonnes d’aborder { $other }.
dread-aim-grapple = J’agrippe { $other } pour lui barrer la route.
dread-aim-treasure = Je prends le trésor.
dread-aim-for-treasure = Cap sur le trésor.
dread-aim-run = Cap sur l’objectif.
dread-aim-run-with-wind = Cap sur l’objectif, vent arrière.
dread-aim-rake = Je prends { $other } en enfilade par { $end ->
    [stern] l’arrière
   *[bow] l’avant
}.
dread-aim-shot = Mes canons portent ainsi sur { $other }.
dread-aim-safe-shot = Un tir auquel { $other } aura du mal à répondre.
dread-aim-guns = Un canon porte ainsi sur l’ennemi.
dread-aim-target = C’est sur { $other } que les coups comptent le plus.
dread-aim-save = Je garde la première bordée pour un meilleur tir.
dread-aim-fight-on = Les chances sont bonnes de poursuivre le combat.
dread-aim-held = Impossible de faire route.
dread-aim-evade = J’évite les canons de { $other }.
dread-aim-close = Je me rapproche de { $other }.
dread-aim-close-with-wind = Je me rapproche de { $other }, vent arrière.
dread-aim-next = C’est la meilleure position pour la suite.
dread-aim-no-room = La place manque pour faire mieux.
dread-aim-repair = Cette avarie vaut d’être réparée maintenant.
dread-aim-launch = Un Escorteur de plus sera utile.
dread-aim-extra-shot = Un si bon tir mérite d’être doublé.
dread-aim-full-speed = Plus de vitesse mène à une meilleure position.
dread-aim-extra-turn = Un virage plus serré mène à une meilleure position.
dread-aim-order = Aucun autre ordre ne ferait mieux.
dread-aim-manoeuvre = Seule une manœuvre désespérée peut me dégager.
dread-aim-lair = À portée de la meilleure proie.
dread-aim-deploy = La flotte prend ses postes.
dread-aim-first = L’ennemi est à portée : autant frapper le premier.
dread-aim-second = L’ennemi est loin : qu’il bouge le premier.
dread-aim-piece = { $piece } a la meilleure occasion.
