call-to-play = Tocca a { $side }.
call-to-play-terse = { $side }.
call-wind = { $strength ->
    [0] Niente vento.
   *[other] { $shift } { $point }, forza { $strength }.
}
call-wind-shift = { $way ->
    [veers] Il vento gira a
    [backs] Il vento gira a
   *[holds] Vento da
}
call-wind-shift-terse = Vento da
call-compass = { $point ->
   *[0] nord
    [1] nord-est
    [2] est
    [3] sud-est
    [4] sud
    [5] sud-ovest
    [6] ovest
    [7] nord-ovest
}
call-finding = { $title }: { $verdict }
call-press = Premete Avanti.
call-in-place = { $piece } è al suo posto.
