boarding-log-die = { $bonus ->
    [0] { $die }
   *[other] { $die } + { $bonus }
}
boarding-log-roll-off = { $winner ->
    [red] Red wins the roll-off, { $red } against { $blue }.
    [blue] Blue wins the roll-off, { $blue } against { $red }.
   *[none] The roll-off is tied, { $red } against { $blue }, and is rolled again.
}
boarding-log-deck = { $compass ->
    [north] { $side } takes the north deck.
    [east] { $side } takes the east deck.
    [south] { $side } takes the south deck.
   *[west] { $side } takes the west deck.
}
boarding-log-deployed = { $how ->
    [unseen] { $side } deploys { $unit }, unseen by the camera.
   *[seen] { $side } deploys { $unit }.
}
boarding-log-vanguard = { $side }’s vanguard is in place.
boarding-log-cannonade = { $side } has the first turn, and opens the cannonade.
boarding-log-phase = { $phase ->
    [movement] Turn { $turn }: { $side } moves.
    [magic] Turn { $turn }: { $side }’s magic.
    [shooting] Turn { $turn }: { $side } shoots.
   *[combat] Turn { $turn }: { $side }’s combat.
}
boarding-log-gone-to = The players change the phase. { $phase }
boarding-log-queried = The referee has a question about { $unit }.
boarding-log-ruled = The players rule on { $about }. { $answer }
boarding-log-diced = The box rolls { $die } for { $about }. { $answer }
boarding-log-put-right = { $matter ->
    [zone] { $unit }: moved to the nearest legal place.
    [vanguard] { $unit }: the vanguard move is cut short.
   *[edge] { $unit }: the pursuit stops short of the edge.
}
boarding-log-aimed = Next to fire: { $unit }.
boarding-log-fired = { $side } fires with { $unit } at { $target }.
boarding-log-held = { $unit }: no target in sight, so no shot.
boarding-log-hull-hits = { $hits ->
    [0] The hull is unharmed.
    [one] One attack strikes the hull.
   *[other] { $hits } attacks strike the hull.
}
boarding-log-shot-dice = Dice for { $unit }: { $faces }. { $outcome }
boarding-log-wounds = Dice for { $wounds } wounds: { $faces }.
boarding-log-flotation = { $left ->
    [0] The ships lose { $lost } flotation, and are sinking!
   *[other] The ships lose { $lost } flotation, leaving { $left }.
}
boarding-log-flotation-set = The players set flotation to { $left }.
boarding-log-fate = { $fate ->
    [destroyed] { $enemy } destroys { $unit }, and scores { $points }.
    [away] Off the table in pursuit: { $unit }.
   *[fighting] Back in the fight: { $unit }.
}
boarding-log-captured = { $enemy } captures the standard of { $unit }, and scores 1.
boarding-log-retaken = The standard of { $unit } no longer counts as captured.
boarding-log-extra = The players correct { $side }’s score by { $points } in all.
boarding-log-ended = { $why ->
    [sunk] The ships go down, and the fighting stops. { $outcome }
    [turns] The last turn is over. { $outcome }
   *[agreed] The players end the battle. { $outcome }
}
boarding-log-overturned = That overturns the result. { $outcome }
boarding-log-rescored = That changes the final score. { $outcome }
