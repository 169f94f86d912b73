signal-compass-aloud = { $point ->
    [nne] north-north-east
    [ne] north-east
    [ene] east-north-east
    [e] east
    [ese] east-south-east
    [se] south-east
    [sse] south-south-east
    [s] south
    [ssw] south-south-west
    [sw] south-west
    [wsw] west-south-west
    [w] west
    [wnw] west-north-west
    [nw] north-west
    [nnw] north-north-west
   *[n] north
}
signal-log-wind-aloud = Wind { $point }.
signal-log-wind-strength-aloud = Wind { $point }, strength { WORD($strength) }.
signal-ask-deploy-aloud = Are the fleets deployed?
signal-ask-deploy-missing-aloud = Deploy the fleets.
signal-ask-deploy-unseen-aloud = { signal-ask-deploy-missing-aloud }
signal-log-turn-aloud = Turn { WORD($turn) }.
signal-ask-orders-aloud = { $seat }, your orders.
signal-ask-box-roll-aloud = Roll for ability.
signal-ask-roll-aloud = { $seat }, roll for ability.
signal-log-faces-aloud = { $seat } rolls { WORD($total) }.
signal-ask-tie-aloud = A tie. Roll one die: low puts { $first } first.
signal-ask-tie-each-aloud = A tie. One die each: { $tied }.
signal-log-initiative-aloud = { signal-log-initiative }
signal-log-initiative-aloud-terse = {""}
signal-log-initiative-given-aloud = { signal-log-initiative }
signal-ask-manoeuvre-aloud = { $seat } to play.
signal-call-sailed = { $ship }: { $distance }.{ $answers ->
    [1] {" "}{ $attitude }.
   *[other] {""}
}
signal-ship-fires-offered = { $ship } has a shot.
signal-ask-attitude-aloud = Close call on { $ship }: { $first }, or { $second }?
signal-log-attitude-aloud = { $attitude }.
signal-log-attitude-rolled-aloud = The die says: { $attitude }.
signal-ask-target-aloud = { $ship }: which target?
signal-log-cannot-bear-aloud = { signal-log-cannot-bear }
signal-ask-result-aloud = At { $target }: { $shot }. Ability is { WORD($ability) }. What result?
signal-shot-aloud = { $rake ->
    [bow] { signal-shot }
    [stern] { signal-shot }
   *[none] { $range }
}
signal-ask-fouled-aloud = { $ship } runs into { $other }. Fouled?
signal-ask-clear-aloud = Does { $ship } get clear? Ability is { WORD($ability) }.
signal-log-held-aloud = { $ship } cannot move.
signal-ask-boarding-aloud = { $kind ->
    [melee] { $ship } fights on aboard { $target }.
   *[first] { $ship } may board { $target }.
} Ability is { WORD($ability) }. What score?
signal-log-boarded-aloud = { $outcome ->
    [captured] {""}
    [goes-on] The melee goes on.
   *[repelled] Repelled.
}
signal-log-fate-aloud = { signal-log-fate }
signal-log-breaks-aloud = { $ship } breaks.
signal-ask-morale-aloud = Test morale.
signal-ask-verdict-aloud = The last turn is over. Who wins?
signal-victory-aloud = { $side } wins.
