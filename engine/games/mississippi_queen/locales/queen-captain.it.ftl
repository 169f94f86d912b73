queen-course = velocità { $speed }, { $legs }
queen-course-aloud = velocità { WORD($speed) }, { $legs }
queen-course-pushed = spinto in { $place }
queen-course-pushed-aloud = spinto di una casella
queen-course-facing = { $turn }, sulla stessa casella
queen-course-facing-aloud = { queen-course-facing }
queen-leg-ahead = avanti di { $hexes }
queen-leg-ahead-aloud = avanti di { WORD($hexes) }
queen-leg-push = spingi { $boat }
queen-leg-turn = { $turns ->
    [1] una virata { $side }
    [2] due virate { $side }
   *[other] inversione
}
queen-leg-port = a sinistra
queen-leg-starboard = a dritta
queen-aim-finish = Così si conclude la corsa.
queen-aim-passenger = Così si imbarca una passeggera.
queen-aim-push = La via migliore è spingere { $boats }.
queen-aim-stop = Rotta verso la passeggera di { $tile }.
queen-aim-slow-for-stop = Si rallenta per la passeggera di { $tile }.
queen-aim-landing = Rotta verso l’arrivo.
queen-aim-slow-for-landing = Si rallenta in tempo per l’arrivo.
queen-aim-room = Si rallenta, per lasciarsi spazio più avanti.
queen-aim-burn = Una traiettoria migliore vale il carbone.
queen-aim-on = Si scende il fiume senza bruciare carbone.
queen-aim-face = Questa rotta prepara la mossa migliore.
queen-aim-retire = Restano troppo poche passeggere per concludere.
queen-aim-trapped = Nessuna mossa evita di arenarsi.
