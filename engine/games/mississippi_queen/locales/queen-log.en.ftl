queen-log-round = Round { $round }: { $order }.
queen-log-die = { $rerolls ->
    [0] The box rolls the direction die: { $way }.
   *[other] The box rolls the direction die until the river does not loop: { $way }.
}
queen-log-tile = { $passengers ->
    [0] The river goes on: { $laid }.
    [one] The river goes on: { $laid }. One passenger waits there.
   *[other] The river goes on: { $laid }. { $passengers } passengers wait there.
}
queen-log-landing = { $way ->
    [left] The landing is laid to the left.
    [straight] The landing is laid straight on.
   *[right] The landing is laid to the right.
}
queen-log-landing-early = Every way on would loop, so the river ends here. { $landing }
queen-log-aimed = { $boat } picks a hex that takes a push to reach.
queen-log-steered = { $spent ->
    [0] { $boat } rings for speed { $speed }.
   *[other] { $boat } steers step { $spent } of { $speed }.
}
queen-log-moved = { $coal ->
    [0] { $boat } steams to { $place } at speed { $speed }.
   *[other] { $boat } steams to { $place } at speed { $speed }, burning { $coal } coal.
}
queen-log-allowed = The players let { $boat } move to { $place }.
queen-log-pushed = { $by } pushes { $boat } to { $place }.
queen-log-faced = { $boat } chooses its heading.
queen-log-passenger = { $boat } takes a passenger at { $tile }, and has { $aboard } aboard.
queen-log-finished = { $boat } ties up at the landing in place { $place }.
queen-log-out = { $why ->
    [aground] { $boat } runs aground, and is out.
   *[retired] { $boat } retires.
}
queen-log-dial = { $dial ->
    [speed] The players set the speed of { $boat } to { $value }.
    [coal] The players set the coal of { $boat } to { $value }.
   *[passengers] The players set the passengers of { $boat } to { $value }.
}
queen-log-waiting = The players set the passengers at { $tile } to { $passengers }.
queen-log-relocated = The players put { $boat } on { $place }.
queen-log-limit = The last round is over. The boats rank: { $standings }.
queen-no-land = { $boat } would run aground.
queen-no-coal = That takes { $needs } coal, and { $boat } has { $has }.
queen-no-course = No course that { $boat } can pay for ends on that hex and heading.
queen-no-room = { $boat } could not finish that move at speed { $speed }.
queen-no-halted = { $boat } has halted at the end of the river, and goes no further.
queen-no-movement-left = { $boat } has no movement left.
queen-no-push-movement = Each boat pushed costs 1 movement besides the hex entered.
queen-no-push = { $why ->
    [push-aground] A boat cannot be pushed aground.
    [push-into-wake] A boat cannot be pushed to a hex that the pusher was on this turn.
   *[push-into-boat] A boat cannot be pushed into that boat.
}
queen-no-free-water = { $boat } needs a hex of water with no other boat on it.
queen-no-move-due = No boat is due to move now.
queen-no-heading-due = No pushed boat is waiting for a heading.
queen-no-tile-due = No tile is due now.
queen-no-first-tile-straight = The first tile lies straight on from the start tile.
queen-no-loop = The river would loop that way. Roll again.
queen-no-such-tile = No tile in the pile is called “{ $tile }”.
queen-no-such-stop = No stop on the river is called “{ $tile }”.
queen-no-such-boat = No boat is called “{ $boat }”.
queen-no-such-value = That value runs from { $least } to { $most }.
queen-no-race = The race is not under way.
queen-no-second-start = The race has already started.
queen-no-longer-racing = { $boat } has left the river.
queen-no-retiring-others = Only the player of { $boat } can retire it.
