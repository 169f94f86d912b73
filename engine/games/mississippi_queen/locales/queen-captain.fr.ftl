queen-course = vitesse { $speed }, { $legs }
queen-course-aloud = vitesse { WORD($speed) }, { $legs }
queen-course-pushed = poussé en { $place }
queen-course-pushed-aloud = poussé d’une case
queen-course-facing = { $turn }, sur la même case
queen-course-facing-aloud = { queen-course-facing }
queen-leg-ahead = en avant de { $hexes }
queen-leg-ahead-aloud = en avant de { WORD($hexes) }
queen-leg-push = pousser { $boat }
queen-leg-turn = { $turns ->
    [1] une rotation { $side }
    [2] deux rotations { $side }
   *[other] demi-tour
}
queen-leg-port = à bâbord
queen-leg-starboard = à tribord
queen-aim-finish = Cela termine la course.
queen-aim-passenger = Cela embarque une passagère.
queen-aim-push = Le mieux est de pousser { $boats }.
queen-aim-stop = Cap sur la passagère de { $tile }.
queen-aim-slow-for-stop = On ralentit pour la passagère de { $tile }.
queen-aim-landing = Cap sur l’arrivée.
queen-aim-slow-for-landing = On ralentit à temps pour l’arrivée.
queen-aim-room = On ralentit, pour garder de la marge.
queen-aim-burn = Une meilleure trajectoire vaut bien ce charbon.
queen-aim-on = On descend le fleuve sans brûler de charbon.
queen-aim-face = Ce cap prépare le meilleur déplacement.
queen-aim-retire = Il reste trop peu de passagères pour terminer.
queen-aim-trapped = Aucun déplacement n’évite l’échouage.
