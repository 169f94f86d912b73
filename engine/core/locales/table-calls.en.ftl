table-log-resumed-aloud = The game goes on.
table-log-undone-aloud = Undone.
table-log-secrets-shown-aloud = Everyone has seen the orders.
table-log-accepted-aloud = { $because ->
    [camera] { $piece } stays there.
   *[hand] {""}
}
table-log-terrain-removed-aloud = { $piece } no longer counts.
table-log-tape-aloud = By the tape, { $range }.
table-log-overruled-aloud = Ruled: { $answer }.
table-log-rolled-aloud = The die says: { $answer }.
table-close-call-aloud = Close call on { $target }: { $first }, or { $second }?
table-nudge-aloud = { $way ->
    [ahead] { $about } ahead
    [astern] { $about } astern
    [starboard] { $about } to starboard
   *[port] { $about } to port
}
table-awaited-aloud = Move { $piece }: { $steps }.
table-out-of-turn-aloud = { $piece } has moved. Put it back: { $steps }.
table-kept-move-aloud = { table-awaited-aloud }
table-kept-unseen-aloud = Stand { $piece } where you had moved it.
table-in-contact-aloud = Is { $piece } touching { $other }?
table-gone-aloud = What happened to { $piece }?
table-terrain-unseen-aloud = Uncover the marker of { $piece }.
table-terrain-awaited-aloud = Put { $piece } back on the mat.
