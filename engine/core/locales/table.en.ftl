table-log-opened = The game begins.
table-log-plain = Play moves on.
table-log-chosen = The players choose “{ $label }”.
table-log-chosen-by = { $by } chooses “{ $label }”.
table-log-accepted = { $because ->
    [hand] { $piece } is placed by hand.
   *[camera] { $piece } is accepted where it stands.
}
table-log-return = { $piece } is to go back where it stood.
table-log-tape = By the tape, { $firer } is { $range } from { $target }.
table-log-overruled = The players rule on { $firer } and { $target }: { $answer }.
table-log-rolled = The box rolls { $die } for { $firer } and { $target }: { $answer }.
table-log-changed = The terrain or the markers are changed.
table-log-note = Note: { $text }
table-log-undone = Undone: { $step }
table-log-paused = The game is put aside.
table-log-resumed = The game is taken up again.
table-answer-band = { $value ->
    [short] short range
    [medium] medium range
    [long] long range
   *[out] out of range
}
table-answer-contact = { $value ->
    [true] in contact
   *[false] not in contact
}
table-answer-arc = { $value ->
    [bow] bow arc
    [starboard] starboard arc
    [stern] stern arc
    [port] port arc
   *[split] between two arcs
}
table-answer-enfilade = { $value ->
    [bow] enfilade from the bow
    [stern] enfilade from the stern
   *[none] no enfilade
}
table-answer-sight = { $value ->
    [clear] clear sight
    [masked] masked
   *[blocked] no line of sight
}
table-field = { $field ->
    [band] Range
    [contact] Contact
    [arc] Arc
    [enfilade] Enfilade
   *[sight] Sight
}
table-close-call = Close call between { $firer } and { $target }: { $first } or { $second }? Check with the tape, or roll a D6.
table-close-rule = We rule: { $answer }
table-close-roll = Let the box roll for it
table-tape = Tape reading
table-tape-gap = Gap between the bases
table-not-seen = The camera does not see { $piece } standing still. Uncover it, or place it by hand.
table-no-such-answer = “{ $value }” is not a possible value of { $field }.
table-off-the-mat = That would put { $piece } off the mat.
table-not-close = That is no close call between { $firer } and { $target }, so there is nothing to roll for.
table-same-piece = { $piece } is named twice. Name two different pieces.
table-no-such-piece = No piece is called “{ $piece }”.
table-not-in-play = { $piece } is not on the mat.
table-nudge = { $way ->
    [ahead] { $length } ahead
    [astern] { $length } astern
    [starboard] { $length } to starboard
   *[port] { $length } to port
}
table-twist = { $way ->
    [clockwise] { $degrees }° clockwise
   *[anticlockwise] { $degrees }° anticlockwise
}
table-accept = Accept it there
table-put-back = We will put it back
table-awaited = Move { $piece } to its place: { $steps }.
table-out-of-turn = { $piece } has moved out of turn. To put it back: { $steps }.
table-in-contact = The camera has lost { $piece } beside { $other }. Are they in contact?
table-apart = They are not in contact
table-touches = { $piece } is in contact with { $other }
table-gone = There is bare mat where { $piece } stood. What happened to it?
table-lifted = Only lifted: keep its place
table-pair = { $first } → { $second }
table-point = Point
table-within = Good to within { $length }.
table-range = { $band ->
    [short] { $range }: short range.
    [medium] { $range }: medium range.
    [long] { $range }: long range.
   *[out] { $range }: out of range.
}
table-contact = The bases are in contact.
table-arc = { $arc ->
    [bow] { $target } lies in the bow arc.
    [starboard] { $target } lies in the starboard arc.
    [stern] { $target } lies in the stern arc.
    [port] { $target } lies in the port arc.
   *[split] No arc holds most of { $target }.
}
table-enfilade = { $end ->
    [bow] Enfilade, from the bow of { $target }.
   *[stern] Enfilade, from the stern of { $target }.
}
table-sight = { $sight ->
    [clear] { $target } is in clear sight.
    [masked] { $target } is partly masked.
   *[blocked] No line of sight reaches { $target }.
}
table-could-be = Too close to call: { $first } or { $second }.
table-unseen = The camera cannot see { $piece }, so its last known place is used.
table-log-unreadable = This entry cannot be read.
table-side = { $side ->
    [red] Red
    [blue] Blue
   *[none] No side
}
table-concede = { $side } concedes
table-confirm-concede = End the game now? { $side } concedes, and { $winner } wins.
table-confirm-end = This ends the game. Are you sure?
table-concede-own-side = You can concede only for your own side.
table-log-secrets-shown = The secret orders had already been shown to everyone. Each player may take theirs back, from the menu, and give new ones.
table-log-answered = The players answer: “{ $question }”
table-log-terrain-removed = { $piece } is not on the mat, and no longer counts.
table-log-moves-kept = { $count ->
    [0] No unfinished move is left to keep.
   *[other] Unfinished moves are kept for later: { $pieces }.
}
table-not-terrain = “{ $piece }” is not terrain that carries a marker.
table-terrain-in-view = The camera sees { $piece } on the mat. Take it off first.
table-terrain-unseen = The camera has not seen { $piece }, so it blocks neither sight nor moves. Uncover its marker, or place it by hand.
table-terrain-awaited = { $piece } still counts where the chart shows it. Stand it there again.
table-terrain-left-out = Not counted, because the camera has not seen it: { $pieces }. Check by eye.
table-sight-unchecked = Sight of { $target } is not certain: terrain may be in the way.
table-place-by-hand = Place it by hand
table-remove-terrain = It is not on the mat
table-kept-move = Stand { $piece } where you had moved it: { $steps }.
table-kept-unseen = Stand { $piece } where you had moved it, as the chart shows.
table-forget-move = Forget that move
