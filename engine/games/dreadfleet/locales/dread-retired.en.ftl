dread-ask-illegal = { $piece }: { $verdict } Allow it, or move again?
dread-move-done = { $piece } has moved
dread-ask-status = { $count ->
    [0] No status needs resolving this turn.
    [one] One status needs resolving.
   *[other] { $count } statuses need resolving.
}
dread-on-to-fate = On to Fate
