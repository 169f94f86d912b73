queen-course = speed { $speed }, { $legs }
queen-course-aloud = speed { WORD($speed) }, { $legs }
queen-course-pushed = pushed to { $place }
queen-course-pushed-aloud = pushed one hex
queen-course-facing = { $turn }, on the same hex
queen-course-facing-aloud = { queen-course-facing }
queen-leg-ahead = ahead { $hexes }
queen-leg-ahead-aloud = ahead { WORD($hexes) }
queen-leg-push = push { $boat }
queen-leg-turn = { $turns ->
    [1] one turn { $side }
    [2] two turns { $side }
   *[other] turn about
}
queen-leg-port = to port
queen-leg-starboard = to starboard
queen-aim-finish = This finishes the race.
queen-aim-passenger = This picks up a passenger.
queen-aim-push = The best way on is to push { $boats } aside.
queen-aim-stop = Making for the passenger at { $tile }.
queen-aim-slow-for-stop = Slowing for the passenger at { $tile }.
queen-aim-landing = Making for the landing.
queen-aim-slow-for-landing = Slowing in time for the landing.
queen-aim-room = Slowing, to leave room for what lies ahead.
queen-aim-burn = The coal is worth it for a better line downriver.
queen-aim-on = Downriver, with no coal burnt.
queen-aim-face = This heading gives the best next move.
queen-aim-retire = Too few passengers are left to finish with.
queen-aim-trapped = No move keeps the boat afloat.
