signal-log-deployed = The fleets are deployed.
signal-log-turn = Turn { $turn } begins.
signal-log-secret-orders = Secret orders are given to { $ships }.
signal-log-sealed = { $seat } has given all orders.
signal-log-total = { $seat } rolls { $total } for ability.
signal-log-faces = { $seat } rolls { $total } for ability: a white { $white }, with { $others }.
signal-log-tie = { $tied } are tied, and roll { $faces }.
signal-log-initiative = { $seat } has the initiative.
signal-log-initiative-given = The players give the initiative to { $seat }.
signal-log-manoeuvred = { $seat } has finished manoeuvring.
signal-log-sailed = { $way ->
    [port] { $ship } sails { $distance }, turning { $angle }° to port.
    [starboard] { $ship } sails { $distance }, turning { $angle }° to starboard.
   *[none] { $ship } sails { $distance }.
}
signal-log-collided = { $ship } runs into { $other }.
signal-log-fouled = { $ship } and { $other } are fouled.
signal-log-not-fouled = { $ship } and { $other } are not fouled.
signal-log-clear = { $ship } gets clear, and may move.
signal-log-held = { $ship } fails to get clear, and does not move this turn.
signal-log-runs-out = { $ship } runs out her guns.
signal-log-cannot-bear = { $ship } has no shot at { $target }.
signal-log-holds-fire = { $ship } holds her fire.
signal-log-fired = { $rake ->
    [bow] { $ship } rakes { $target } from the bow at { $range }.
    [stern] { $ship } rakes { $target } from the stern at { $range }.
   *[none] { $ship } fires at { $target } at { $range }.
}
signal-log-fired-by-word = { $ship } fires at { $target }, as the players measure it.
signal-log-result-on-paper = The effect on { $ship } is read from the players’ chart.
signal-log-unharmed = { $ship } is unharmed.
signal-log-damage = { $ship } takes damage: { $hull } to the hull and { $rigging } to the rigging.
signal-log-boarded = { $outcome ->
    [captured] { $ship } boards { $target } and wins the melee.
    [goes-on] { $ship } boards { $target } and scores { $score }: the melee goes on.
   *[repelled] { $ship } boards { $target } and is repelled.
}
signal-log-not-boarded = { $ship } does not board { $target }.
signal-log-breaks = { $ship } will be lost at the end of the turn.
signal-log-fate = { $fate ->
    [struck] { $ship } strikes her colours.
    [captured] { $ship } is captured.
    [sunk] { $ship } sinks.
    [withdrawn] { $ship } leaves the battle.
   *[fighting] { $ship } is in action.
}
signal-log-taken-off = { $ship } is taken off the mat.
signal-log-figure = { $figure ->
    [hull_damage] The hull damage of { $ship } is set to { $value }.
    [rigging_damage] The rigging damage of { $ship } is set to { $value }.
   *[crew] The crew modifier of { $ship } is set to { $value }.
}
signal-log-admiral = The admiral of { $side } is rated { $rating }.
signal-log-attitude = The players rule on { $ship }: { $attitude }.
signal-log-attitude-rolled = The box rolls { $die } for { $ship }: { $attitude }.
signal-log-wind = The wind is from { $point } ({ $deg }°).
signal-log-wind-strength = The wind is from { $point } ({ $deg }°), strength { $strength }.
signal-log-dice = { $dice ->
    [box] From now on the box rolls.
   *[own] From now on the players roll their own dice.
}
signal-log-last-turn = The battle will end after turn { $turn }.
signal-log-no-last-turn = The battle has no last turn.
signal-log-withdrawn = { $seat } takes back all orders, to give them afresh.
signal-log-late-orders = After all orders were shown, new ones are given to { $ships }: { $orders }.
signal-log-aim-dropped = { $ship } does not fire for now.
signal-log-roll-corrected = { $white ->
    [0] The ability roll of { $seat } is corrected to { $total }, for all its ships.
   *[other] The ability roll of { $seat } is corrected to { $total }, with a white { $white }, for all its ships.
}
signal-log-rescored = Nobody has moved, so the initiative is scored again.
signal-log-initiative-kept = { $because ->
    [agreed] The scores are now { $scores }. The initiative stays with { $seat }, as the players gave it.
   *[moved] The scores are now { $scores }. Ships have moved, so the initiative stays with { $seat }, and what has been played stands. The menu can give it to another.
}
signal-log-aims = { $ship } takes aim at { $target }.
