## Moves

dread-call-legal = { $piece }: legal, no shot.
dread-call-legal-terse = Legal.
dread-call-declare = { $piece }: legal. Name any target.
dread-ask-move-aloud = Move { $piece }. { $allowance }
dread-allowance-asked = At most { $most }.
dread-allowance-between-asked = Between { $least } and { $most }.
dread-allowance-slide-asked = Slide { $most }, any way.
dread-ask-queried-aloud = Put it back, or allow it?
dread-move-turns-twice-aloud = Only one turn is allowed.
dread-move-held-aloud = { dread-move-held }
dread-why-border-aloud = It touches the border.
dread-why-touches-aloud = Touching { $other }.
dread-why-touches-aloud-terse = {""}
dread-if-not-aback-aloud = Needs its headwind test.
dread-conditional-aloud = { CLAUSE($fault) }: { $condition }
dread-if-full-speed-aloud = { $roll ->
    [1] needs { $order }.
   *[other] needs { $order }, rolling { WORD($roll) }.
}
dread-if-order-aloud = needs the order { $order }.
dread-if-slide-aloud = { $roll ->
   *[1] needs a desperate manoeuvre.
    [2] needs a desperate manoeuvre of three paces.
    [3] needs a desperate manoeuvre of four paces.
}
dread-if-gone-aloud = legal only without { $pieces }.
dread-if-weighed-aloud = legal if it had weighed.
dread-if-anchored-aloud = legal at anchor, or after a failed manoeuvre.
dread-if-stuck-aloud = legal only after a failed manoeuvre.
dread-if-wind-aloud = { $attitude ->
    [astern] legal if the wind was astern.
    [ahead] legal if the wind was ahead.
   *[abeam] legal if the wind was abeam.
}
dread-log-no-anchorage-aloud = Too far from land to anchor.
dread-log-flag-aloud = { $flag ->
    [anchored-on] Anchor down.
    [anchored-off] Anchor up.
    [aground-on] { $piece } runs aground.
   *[other] {""}
}
dread-log-locked-aloud = Locked together.
dread-log-left-aloud = { dread-log-left }
dread-log-entered-aloud = { $how ->
    [launched] { $piece } is launched.
   *[appeared] {""}
}
dread-ask-launch-aloud = Put an escort { $gap } from { $piece }.
dread-call-collects = { $piece } takes the treasure.
dread-call-docks = { $piece } docks.
dread-ask-dock-aloud = { $piece } may dock.

## Fighting

dread-call-shot = { $how ->
    [close] { $piece } has a shot at { $target }, too close to call.
    [rakes] { $piece } rakes { $target }. { DICE($dice, $needs) }.
   *[fires] { $piece } fires at { $target }. { DICE($dice, $needs) }.
}
dread-call-shot-terse = { $how ->
    [close] { $target }: close call.
   *[other] { $target }. { DICE($dice, $needs) }.
}
dread-call-roll = Roll to hit.
dread-call-hits = How many hits?
dread-ask-declare-aloud = { $piece }: name a target.
dread-ask-in-sight-aloud = Close call: is { $target } in sight?
dread-log-no-shot-aloud = No shot. { $verdict }.
dread-roll-hits-rolled = { $count ->
    [0] No hits.
    [1] One hit.
   *[other] { OPENING($count) } hits.
}
dread-roll-saves-aloud = { $piece } saves
dread-roll-saves-rolled = { $count ->
    [0] None saved.
    [1] One saved.
   *[other] { OPENING($count) } saved.
}
dread-roll-outcome-rolled = { $count ->
    [0] No damage.
   *[other] {""}
}
dread-call-damage = { $times ->
    [1] { $piece } takes one card.
   *[other] { $piece } takes { WORD($times) } cards.
}
dread-ask-damage-aloud = { $count ->
    [1] { $piece } draws one card.
   *[other] { $piece } draws { WORD($count) } cards.
}{ $only ->
    [hull] {" "}Hull only.
    [crew] {" "}Crew only.
    [speed] {" "}Speed only.
    [escort] {" "}No Specials.
   *[any] {""}
}
dread-boarding-aloud = { dread-boarding }.
dread-why-duel-aloud = Duel, { WORD($attack) } against { WORD($defence) }.
dread-why-crews-aloud = Crews, { WORD($attack) } against { WORD($defence) }.
dread-roll-clash-rolled = {""}
dread-log-wounds-aloud = { $wounds ->
    [0] {""}
   *[other] { $piece }’s captain is wounded.
}
dread-log-mortal-aloud = { $piece }’s captain falls.
dread-ask-tie-aloud = A tie. Which piece draws a card?

## Tests

dread-roll-order-aloud = Command test
dread-call-order = { $piece } is ordered: { $order }.
dread-roll-order-again-aloud = Roll again, at anchor
dread-roll-order-rolled = { $count ->
    [0] Order failed.
   *[other] Order obeyed.
}
dread-roll-order-again-rolled = { $count ->
    [0] Failed again.
   *[other] Obeyed at the second try.
}
dread-roll-paces-rolled = { $total ->
    [1] One pace more.
   *[other] { OPENING($total) } paces more.
}
dread-roll-headwind-aloud = Headwind test
dread-roll-headwind-rolled = { $count ->
    [0] Taken aback.
   *[other] {""}
}
dread-roll-slide-aloud = Roll the slide
dread-roll-tie-aloud = A tie, and low goes Red’s way
dread-roll-status-rolled = { $count ->
    [0] {""}
   *[other] { $piece } is clear: { $title }.
}

## The turn

dread-call-mode = { $mode ->
    [hands-off] Hands-off.
   *[light] Light mode.
}
dread-ask-wind-aloud = Roll two dice, and set the wind gauge.
dread-ask-first-aloud = Roll off. Who goes first?
dread-ask-first-or-aloud = { dread-ask-first-aloud } { $side } wins ties.
dread-ask-ability-aloud = Roll ability. Who goes first?
dread-ask-first-briefly = Roll off
dread-ask-first-or-briefly = Roll off, with ties to { $side }
dread-ask-ability-briefly = Roll ability
dread-open-by-hand-aloud = { $briefly }, then statuses and Fate.
dread-ask-first-move-aloud = First player to move.
dread-ask-winner-aloud = { $side } wins the roll. Who goes first?
dread-log-first-aloud = { $side } goes first.
dread-ask-fate-aloud = { $side } draws Fate.
dread-log-fate-aloud = { $title }.
dread-ask-mark-aloud = { $cards } Where is the gauge?
dread-ask-fate-strength-aloud = { $cards } { dread-ask-strength-aloud }
dread-ask-strength-aloud = Gauge on { $mark }. What strength?
dread-call-gauge = Gauge on { $mark }.
dread-ask-free-repair-aloud = { $side } may repair one ship.
dread-ask-effect-aloud = { $side } picks a piece.
dread-ask-monster-aloud = { $side } moves { $piece }.
dread-ask-control-aloud = A tie. Who controls { $piece }?
dread-ask-end-aloud = End of turn { WORD($turn) }.
dread-ask-end-by-hand-aloud = { dread-ask-end-aloud }
dread-ask-last-end-aloud = The battle is over.
dread-ask-status-by-hand-aloud = Statuses,
dread-fate-in-turn-aloud = then Fate.
