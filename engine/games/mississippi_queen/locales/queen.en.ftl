queen-title = Mississippi Queen
queen-seat = { $seat ->
    [red] Red ({ $boat })
    [blue] Blue ({ $boat })
    [green] Green ({ $boat })
    [yellow] Yellow ({ $boat })
   *[white] White ({ $boat })
}
queen-phase-move = Move
queen-phase-push = Pushed boats
queen-phase-river = River
queen-place = { $tile } { $cell }
queen-place-bank = the bank
queen-boat-at = { $boat }, on { $place }
queen-boat-to = { $boat } to { $place }
queen-move-title = { $boat } → { $place }
queen-dials = Speed { $speed }, { $coal } coal left
queen-dial = { $dial ->
    [speed] Speed
    [coal] Coal
   *[passengers] Passengers
}
queen-reach = Hexes within reach: { $hexes }, and { $free } of them without coal.
queen-cost = { $coal ->
    [0] Speed { $speed } (free)
   *[other] Speed { $speed } ({ $coal } coal)
}
queen-suggested = Play the suggestion
queen-cost-and-effect = { $cost }. { $effect }
queen-set-speed = Steer at speed { $speed }
queen-priced = { $choice } ({ $coal } coal)
queen-step = { $way ->
    [ahead] Straight ahead
    [starboard-bow] 60° to starboard
    [starboard-quarter] 120° to starboard
    [astern] Turn about
    [port-quarter] 120° to port
   *[port-bow] 60° to port
}
queen-turn = { $way ->
    [ahead] Keep the heading
    [starboard-bow] Turn 60° to starboard
    [starboard-quarter] Turn 120° to starboard
    [astern] Turn about
    [port-quarter] Turn 120° to port
   *[port-bow] Turn 60° to port
}
queen-push-step = { $way ->
    [ahead] Push it straight on
    [starboard-bow] Push it ahead, to starboard
    [starboard-quarter] Push it back, to starboard
    [astern] Push it straight back
    [port-quarter] Push it back, to port
   *[port-bow] Push it ahead, to port
}
queen-meets = { $boat } is there, and must be pushed.
queen-pushes = Pushes { $boats }.
queen-effect-passenger = Takes a passenger.
queen-effect-finish = Finishes the race.
queen-effect-both = Takes a passenger and finishes the race.
queen-effect-push = Pushes { $pushes }.
queen-why-speed = { $change ->
    [0] The speed stays at { $after }.
    [1] Speed { $before } to { $after }: one step is free.
   *[other] Speed { $before } to { $after }: { $coal } coal.
}
queen-why-turns = { $turns ->
    [0] No turn.
    [1] One turn, which is free.
   *[other] { $turns } turns of 60°: { $coal } coal.
}
queen-not-allowed = No move ends there
queen-doubt-rival = { $boat } does not stand where this move leaves it.
queen-doubt-askew = { $boat } lies between two hexes or headings. Straighten it if this is not the move.
queen-doubt-tile = This tile is not joined on the way the die said.
queen-too-few-passengers = Too few passengers are left for it to finish.
queen-ask-set-up = Lay the start tile, and put { $boats } on its spaces in that order, from 1.
queen-start-seen = The camera has found the start tile.
queen-start-unseen = The start tile is not seen, so lay it where the chart shows.
queen-cast-off = Start the race
queen-ask-move = { $boat }: speed { $speed }, { $coal } coal. Move the boat, or tap a hex.
queen-ask-lost = The camera has lost { $boat }. Put it down in view, tap its hex, or steer it.
queen-ask-confirm = { $boat } is on { $place }. Is this its move?
queen-ask-refused = { $boat } cannot end its move there.
queen-ask-trapped = { $boat } has no move that keeps it afloat.
queen-ask-step = { $boat }: which way? Movement left: { $left }.
queen-ask-push-step = Where does { $boat } push { $pushed }?
queen-ask-push = This move pushes. { $boat } chooses where to.
queen-ask-last-turn = { $boat }: end on which heading?
queen-ask-heading = { $boat } is pushed to { $place }. Choose its heading.
queen-ask-draw = Draw a tile, and say which it is.
queen-ask-tile = Roll the direction die, and lay the next tile.
queen-ask-tile-reroll = Roll the direction die, and lay the next tile. Roll again on “{ $way }”, which would loop.
queen-ask-landing = Roll the direction die, and lay the landing.
queen-way = { $way ->
    [left] Left
    [straight] Straight
   *[right] Right
}
queen-die = Direction die
queen-tile-drawn = Tile drawn
queen-lay = Lay it
queen-tile-laid = { $way ->
    [left] { $tile }, laid to the left
    [straight] { $tile }, laid straight on
   *[right] { $tile }, laid to the right
}
queen-move-again = We will move it again
queen-aground = It runs aground, and is out
queen-allow = Allow it, at no cost
queen-confirm-out = Take { $boat } out of the race?
queen-retire = { $boat } retires
queen-relocate = Put it on another hex
queen-refloat = Put it back in the race
queen-hex-and-heading = Hex and heading
queen-status-finished = Finished in place { $place }
queen-status-out = Out of the race
queen-panel-order = Order of play
queen-panel-places = Places
queen-panel-river = River
queen-order-line = { $boat }: speed { $speed }, { $coal } coal
queen-order-moved = { $boat } has moved
queen-aboard = { $passengers ->
    [one] { $passengers } passenger
   *[other] { $passengers } passengers
}
queen-laden = { $line } · { $aboard }
queen-place-line = { $place }. { $boat }
queen-landing-laid = The landing is laid.
queen-tiles-to-come = Tiles to come: { $tiles }
queen-waiting-at = Waiting at { $tile }
queen-jetty-label = Stop ×{ $passengers }
queen-landing-label = Landing
queen-result = { $count ->
    [0] { $winner } wins.
   *[other] { $winner } wins, ahead of { $others }.
}
queen-result-none = No boat finishes, so nobody wins.
queen-on-the-buttons = At rest: whose boat is next, its speed, then its coal as an arc and a count. Move the boat, then Next; if it has not moved, Next plays a suggestion. To steer: a speed (a count), then a bearing for each step and the last heading. Move refused: 1 again, 2 aground, 3 allow. The die is a bearing; a tile is its number.
