sailing-slide = slide { $length } { $way ->
    [1] towards the starboard bow
    [2] to starboard
    [3] towards the starboard quarter
    [4] astern
    [5] towards the port quarter
    [6] to port
    [7] towards the port bow
   *[0] ahead
}
sailing-slide-aloud = { sailing-slide }
sailing-then-turn = { $slide }, then { $points ->
    [1] one point
   *[other] { WORD($points) } points
} { $side ->
    [starboard] to starboard
   *[port] to port
}
sailing-then-turn-aloud = { sailing-then-turn }
