computer-log-given = The box plays { $roles }, { $strength ->
    [easy] gently
    [fair] at fair strength
   *[hard] at full strength
}.
computer-log-given-aloud = The box plays { $roles }.
computer-log-taken-back = The players take back { $roles }.
computer-log-taken-back-aloud = { computer-log-taken-back }
computer-log-why = { $role }: “{ $why }”
computer-cannot-play = The box can referee { $game }, but cannot play it.
computer-no-such-role = This game has no side called “{ $role }”. The box can play { $known }.
computer-no-change = That changes nothing for { $roles }.
computer-seat-is-taken = { $name } plays that side. They or an owner can give it to the box.
computer-its-turn = The box is playing { $role }. Take that side back to play it yourself.
computer-thinks = The box is playing { $role }…
computer-waits = The box waits to play { $role }. Undo more, or let it play on.
computer-waits-aloud = Press Next for the box to play on.
computer-waits-for-shot = Finish the last shot or fight. Then let the box play on.
computer-waits-for-shot-aloud = { computer-waits-aloud }
computer-stuck = The box has no answer here. Please choose for { $role }.
computer-play-on = Play on
computer-roll = Let the box roll
computer-take-back = Take over { $role }
computer-confirm-take-back = The box will stop playing { $role }. You can give it back from the menu.
computer-is-there = { $piece } is there
computer-confirm-is-there = The camera does not see { $piece } at its place yet. Play on as if it were there?
computer-no-hint = The box has no advice here.
computer-hint-plain = Play as the box would

## A course, as told to whoever moves the model

computer-order = { $piece }: { $way }.
computer-order-aloud = { computer-order }
computer-nudge = From where it stands: { $steps }.
computer-nudge-aloud = { $piece }: { $steps }.
computer-run = { $way ->
    [astern] astern { $length }
   *[ahead] ahead { $length }
}
computer-turn = { $degrees }° { $side ->
    [starboard] to starboard
   *[port] to port
}
computer-turn-points = { $points ->
    [1] one point
   *[other] { WORD($points) } points
} { $side ->
    [starboard] to starboard
   *[port] to port
}
computer-then = { $first }, then { $rest }
computer-then-aloud = { computer-then }
computer-and = { $first }, { $rest }
computer-and-aloud = { computer-and }
computer-way-against = { $way }, to end touching { $other }
computer-way-against-aloud = { computer-way-against }
computer-from-edge = { $length } from the { $edge } edge
computer-place = { $first } and { $second }, heading { $heading }
