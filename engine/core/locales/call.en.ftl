call-to-play = { $side } to play.
call-to-play-terse = { $side }.
call-wind = { $strength ->
    [0] No wind.
   *[other] { $shift } { $point }, strength { WORD($strength) }.
}
call-wind-shift = { $way ->
    [veers] Wind veers
    [backs] Wind backs
   *[holds] Wind
}
call-wind-shift-terse = Wind
call-compass = { $point ->
   *[0] north
    [1] north-east
    [2] east
    [3] south-east
    [4] south
    [5] south-west
    [6] west
    [7] north-west
}
call-finding = { $title }: { $verdict }
call-press = Press Next.
call-in-place = { $piece } is in place.
