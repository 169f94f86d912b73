boarding-ask-deck-roll-aloud = Roll off for the choice of deck.
boarding-ask-first-roll-aloud = Roll off for the first turn.
boarding-log-roll-off-aloud = { $winner ->
    [red] Red wins the roll.
    [blue] Blue wins the roll.
   *[none] A tie.
}
boarding-log-deck-aloud = { boarding-log-deck }
boarding-log-deck-aloud-terse = {""}
boarding-ask-deploy-aloud = { $side } deploys.
boarding-ask-scouts-aloud = { $side } deploys scouts.
boarding-deploy-offered = { $unit }: { $detail }
boarding-unseen-aloud = Not seen.
boarding-ask-vanguard-aloud = { $side }’s vanguard may move { $most }.
boarding-finding-aloud = { $title }: { $verdict }
boarding-crossed-aloud = { $test ->
    [none] Across, with no test.
    [unless-flying] Across. Test, unless it flew.
   *[due] Across. Test for dangerous terrain.
}
boarding-crossed-far-aloud = { boarding-crossed-far }
boarding-astride-aloud = { $outcome ->
    [stubborn] Astride, but stubborn.
    [close] Perhaps astride the rail.
   *[shaky] Astride the rail: not steadfast.
}
boarding-ask-close-aloud = { $about }: { $verdict }
boarding-ask-breach-aloud = { $unit }: { $matter ->
    [zone] Outside its zone.
    [vanguard] Too far.
   *[edge] At the edge: pursuit or flight?
}
boarding-log-ruled-aloud = { $about }: { $answer }
boarding-log-diced-aloud = The die decides. { boarding-log-ruled-aloud }
boarding-log-cannonade-aloud = The cannonade opens.
boarding-ask-firer-aloud = { $side } fires.
boarding-aim-offered = { $unit }?
boarding-ask-target-aloud = { $unit }{ $aim ->
    [ballistic_skill] , at minus one.
    [scatter] : even a hit scatters.
   *[no_roll] .
}
boarding-fire-offered = At { $target }? { $detail }
boarding-at-range-aloud = { $state ->
    [close] Range too close to call.
    [no] Out of range.
   *[yes] { $range }.
}
boarding-ask-strike-aloud = { $roll ->
    [hit] Did you roll any ones to hit?
   *[wound] Did you roll any sixes to wound?
}
boarding-log-hull-hits-aloud = { $hits ->
    [0] The hull is unharmed.
   *[other] The hull is hit.
}
boarding-log-shot-dice-aloud = { $outcome }
boarding-ask-wounds-aloud = { $dice ->
    [1] Roll one die for wounds.
   *[other] Roll { WORD($dice) } dice for wounds.
}
boarding-log-flotation-aloud = { $left ->
    [0] No flotation left.
   *[other] Flotation is now { WORD($left) }.
}
boarding-log-flotation-set-aloud = Flotation { WORD($left) }.
boarding-log-phase-aloud = { $phase ->
    [movement] Turn { WORD($turn) }.
   *[other] {""}
}
boarding-ask-phase-aloud = { $phase ->
    [cannonade] The guns fall silent. Any losses?
    [movement] { $side } moves.
    [magic] Magic.
    [shooting] Shooting.
   *[combat] Combat.
}
boarding-ask-sinking-aloud = Sinking! This is the last phase.
boarding-log-fate-aloud = { $fate ->
    [destroyed] { $unit } destroyed. { $enemy } scores { $points ->
        [1] one point
       *[other] { WORD($points) } points
    }.
    [away] { $unit }: off the table.
   *[fighting] { $unit }: back in the fight.
}
boarding-log-captured-aloud = { $enemy } captures a standard.
boarding-log-ended-aloud = { $outcome }
boarding-log-overturned-aloud = { boarding-log-overturned }
boarding-log-rescored-aloud = { $outcome }
boarding-won-aloud = { $winner } wins, { WORD($most) } against { WORD($least) }.
boarding-won-on-general-aloud = Level on points. { $winner } wins, as { $loser } lost a general.
boarding-drawn-aloud = A draw.
