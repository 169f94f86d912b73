sailing-slide = scivola di { $length } { $way ->
    [1] verso il mascone di dritta
    [2] a dritta
    [3] verso il giardinetto di dritta
    [4] indietro
    [5] verso il giardinetto di sinistra
    [6] a sinistra
    [7] verso il mascone di sinistra
   *[0] in avanti
}
sailing-slide-aloud = { sailing-slide }
sailing-then-turn = { $slide }, poi { $points ->
    [1] una quarta
   *[other] { WORD($points) } quarte
} { $side ->
    [starboard] a dritta
   *[port] a sinistra
}
sailing-then-turn-aloud = { sailing-then-turn }
