sailing-slide = glisser de { $length } { $way ->
    [1] vers l’avant tribord
    [2] sur tribord
    [3] vers l’arrière tribord
    [4] en arrière
    [5] vers l’arrière bâbord
    [6] sur bâbord
    [7] vers l’avant bâbord
   *[0] en avant
}
sailing-slide-aloud = { sailing-slide }
sailing-then-turn = { $slide }, puis { $points ->
    [1] un quart
   *[other] { WORD($points) } quarts
} { $side ->
    [starboard] sur tribord
   *[port] sur bâbord
}
sailing-then-turn-aloud = { sailing-then-turn }
