ring-compass = { $point ->
   *[n] north
    [ne] north-east
    [e] east
    [se] south-east
    [s] south
    [sw] south-west
    [w] west
    [nw] north-west
}
ring-wind = The wind blows towards the { $towards }.
ring-wind-strength = The wind blows towards the { $towards } at strength { $strength }.
ring-bearing = The ring points { $towards }.
ring-count = The ring counts { $number }.
ring-level = The level is { $percent }%.
ring-shot = { $dice ->
    [one] One die, in range band { $band }.
   *[other] { $dice } dice, in range band { $band }.
}
ring-shot-needs = { $dice ->
    [one] One die, hitting on { $needs } or more.
   *[other] { $dice } dice, hitting on { $needs } or more.
}
ring-verdict = { $status ->
   *[legal] The move is legal.
    [conditional] The move is legal only on a condition.
    [illegal] The move is illegal.
    [close] The move is too close to call.
}
ring-doubt = The box needs the players to settle something.
ring-taken = The press was taken.
ring-next-choice = Select has moved on.
ring-phase = Phase { $number }: { $phase }.
ring-turn = { $seat } to play.
ring-keep-holding = Keep holding both buttons to shut down.
ring-shutting-down = Shutting down. Wait for the steady cross before you unplug.
ring-safe = It is safe to unplug.
ring-align = The steady light should point north, with its tail growing clockwise.
ring-measuring = Taking a fresh look at the table.
ring-dark = The ring is dark.
ring-verdict-needs = The move is legal only on a roll of { $needs } or more.
ring-shot-low = { $dice ->
    [one] One die
   *[other] { $dice } dice
}, hitting on { $needs } or less.
