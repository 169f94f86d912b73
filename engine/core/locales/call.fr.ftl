call-to-play = À { $side } de jouer.
call-to-play-terse = { $side }.
call-wind = { $strength ->
    [0] Pas de vent.
   *[other] { $shift } { $point }, force { WORD($strength) }.
}
call-wind-shift = { $way ->
    [veers] Le vent vire, secteur
    [backs] Le vent recule, secteur
   *[holds] Vent de secteur
}
call-wind-shift-terse = Vent
call-compass = { $point ->
   *[0] nord
    [1] nord-est
    [2] est
    [3] sud-est
    [4] sud
    [5] sud-ouest
    [6] ouest
    [7] nord-ouest
}
call-finding = { $title } : { $verdict }
call-press = Appuyez sur Suivant.
call-in-place = { $piece } est à sa place.
