rules-title = Your own rules
rules-on-the-buttons = Move a ship, then Next fires at the target that was called. Select picks another.
rules-phase = { $phase ->
    [setup] Set-up
   *[finished] Finished
}
rules-call-phase = { $name }.

## Setting out, and the turn

rules-ask-deploy = Set out both fleets.
rules-deployed = Both fleets are set out
rules-deploy-for-us = Give the others their usual places
rules-leave-out = Play with the ships that are out
rules-not-on-the-mat = Not on the mat: { $pieces }
rules-needs-both-sides = Each side needs a ship on the mat.
rules-log-deployed = Set out: { $pieces }.
rules-ask-first = Roll off. Who goes first?
rules-goes-first = { $side } goes first
rules-roll-first = Who goes first (1 to 3 Red, 4 to 6 Blue)
rules-log-first = { $side } goes first this turn.
rules-roll-wind = The wind
rules-log-wind = The wind is from the { $point } ({ $degrees }°).
rules-call-wind = { $shift } { $point }.
rules-half-point = { $first }-{ $second }
rules-set-wind = Change the wind
rules-wind-from = It comes from the
rules-no-wind = These rules have no wind.
rules-ask-go = { $does ->
    [fire] Next to fire: one of { $pieces }.
   *[move] Next to move: one of { $pieces }.
}
rules-activate = { $piece } goes next
rules-not-its-go = It is not the go of “{ $piece }”. Next: { $pieces }.
rules-ask-end = End of turn { $turn }.
rules-next-turn = Begin turn { $turn }
rules-call-result = Call the result
rules-by-hand = Play “{ $phase }” by hand.
rules-done = Done

## Plotting

rules-ask-plot = { $side } chooses a template for each ship.
rules-pick-template = Template for { $piece }
rules-own-dials = { $has_begun ->
    [0] { $side } has chosen, on paper or dials
   *[1] { $side } has the rest on paper or dials
}
rules-withdraw = Take back the templates of { $side }
rules-confirm-withdraw = Erase the templates that { $side } has chosen?
rules-not-your-plots = You can choose only your own side’s templates.
rules-plots-are-in = Those templates are settled for this turn.
rules-has-plot = Template chosen
rules-log-plotted = A template is chosen for { $piece }.
rules-log-sealed = { $side } has chosen its templates.
rules-log-withdrawn = { $side } takes back its templates.

## Moving

rules-ask-move = Move { $piece }: { $limits }.
rules-ask-move-aloud = { rules-ask-move }
rules-ask-moved = { $piece } has moved.
rules-ask-queried = Put { $piece } back, or allow the move?
rules-ask-queried-aloud = Put it back, or allow it?
rules-ask-unmoved = Move { $piece }, or allow it to stay?
rules-ask-unmoved-aloud = Move it, or allow it to stay?
rules-carry-on = Let { $piece } carry on
rules-move-again = We will move it again
rules-allow-it = Allow it
rules-end-move = { $how ->
    [check] Check the move of { $piece }
    [no-shot] { $piece } is done, and holds fire
    [stays] { $piece } stays put
   *[done] { $piece } is done
}
rules-call-legal = { $fires ->
    [0] { $piece }: legal.
   *[1] { $piece }: legal, no shot.
}
rules-move-of = Move of { $piece }
rules-allowance = { $has_least ->
    [0] up to { $most }
   *[1] { $least } to { $most }
}
rules-no-way = { $can_turn ->
    [0] it must stay put
   *[1] it can only turn on the spot
}
rules-steps = { $is_one ->
    [0] { $least } to { $most } steps of { $step }
   *[1] { $most ->
        [one] one step
       *[other] { $most } steps
    } of { $step }
}
rules-steps-aloud = { $is_one ->
    [0] { WORD($least) } to { WORD($most) } steps
   *[1] { $most ->
        [one] one step
       *[other] { WORD($most) } steps
    }
}
rules-steps-due = { $due ->
    [one] It must still take one more step.
   *[other] It must still take { $due } more steps.
}
rules-steps-due-aloud = { $due ->
    [one] One step to go.
   *[other] { OPENING($due) } steps to go.
}
rules-template = { $way ->
    [port] { $name } to port
    [starboard] { $name } to starboard
   *[ahead] { $name }
}
rules-any-template = any template
rules-on-template = { $template }. { $verdict }
rules-off-template = { rules-on-template }
rules-off-template-aloud = { $verdict }
rules-move-in-doubt = Too close to call: it depends on whether { $first }, or { $second }.
rules-move-in-doubt-aloud = Too close to call: { $first }, or { $second }?
rules-why-limits = Allowed: { $limits }.
rules-why-speed = Its last move was { $speed }, which may change by { $change }.
rules-why-edge = It touches the edge, and so is lost.
rules-why-edge-aloud = It leaves the table.
rules-why-touches = It ends in contact with { $others }.
rules-why-touches-aloud = Touching { $others }.
rules-roll-distance = How far { $piece } may move
rules-log-queried = The move of { $piece } is queried. { $verdict }
rules-log-move = { $how ->
    [allowed] The players allow the move of { $piece }. { $verdict }
    [under-way] { $piece } stops to fire. { $verdict }
   *[moved] { $piece } moves. { $verdict }
}

## Ships

rules-in-unit = { $name } ({ $unit })
rules-value = { $name } { $value }
rules-pending = { $name } −{ $points } to come
rules-last-move = Last move
rules-where = { $where ->
    [lost] Lost
   *[waiting] Not on the mat
}
rules-remove = { $piece } is lost
rules-off-track = { $name } is a whole number from 0 to { $most }.
rules-roll-value = { $name } of { $piece }, { $by }
rules-log-value = { $name } of { $piece } goes from { $was } to { $value }.
rules-log-value-aloud = { $piece }: { $name } { $value }.
rules-log-held = { $piece } takes { $points } damage, which counts when the phase is over.
rules-log-held-aloud = { $piece }: { WORD($total) } damage so far.
rules-log-speed = The last move of { $piece } is set to { $speed }.
rules-log-mark = { $piece }: { $name }.
rules-log-mark-aloud = { rules-log-mark }
rules-log-unmark = { $piece }: no longer { $name }.
rules-log-unmark-aloud = { rules-log-unmark }
rules-log-lost = { $how ->
    [edge] { $piece } leaves the table, and is lost.
   *[sunk] { $piece } is lost.
}
rules-log-lost-aloud = { $piece } is lost.
rules-log-reminder = { $text }
rules-log-reminder-aloud = { $text }
rules-log-reminder-for = { $pieces }: { $text }
rules-log-reminder-for-aloud = { rules-log-reminder-for }
rules-log-seen-to = Seen to: { $reminder }

## The game

rules-play = { $how ->
    [light] Play Light: the box only calls each shot
    [own] Play Full, with our own dice
   *[box] Play Full, with the box’s dice
}
rules-log-mode = { $how ->
    [light] The box now only calls each shot.
    [own] The box now keeps the damage, from the players’ dice.
   *[box] The box now rolls the dice and keeps the damage.
}
rules-log-mode-aloud = { rules-log-mode }
rules-score = Score
rules-score-of = { $side }: { $score }
rules-wins = { $side } wins
rules-drawn = A draw
rules-result = { $result }, with { $red } to Red and { $blue } to Blue.
