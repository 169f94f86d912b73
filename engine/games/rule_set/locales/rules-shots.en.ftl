## Facts

rules-fact = { $fact ->
    [turn] turn
    [phase] phase
    [class] class
    [name] name
    [side] side
    [moved] last move
    [fired] fired this turn
    [shots-fired] shots fired
    [steps] steps
    [template] template
    [sail] point of sail
    [spotter] nearest friend to the target
    [weapon] weapon
    [sight] sight
    [partly-in-arc] partly in arc
    [same-target] same target as last turn
    [nearest] the nearest target
    [arc] arc
    [aspect] aspect
    [band] band
    [damage] damage
   *[range] range
}
rules-fact-lost = { $track } lost
rules-fact-percent = percentage of { $track } left
rules-of-target = target’s { $fact }
rules-sight = { $sight ->
    [clear] clear
    [masked] masked
   *[blocked] blocked
}
rules-named-reason = { $name } ({ $reason })

## What is measured

rules-within = { $what } within { $limit }
rules-beyond = { $what } beyond { $limit }
rules-arc-title = { $holding ->
    [all] Wholly in arc: { $arcs }
   *[any] In arc: { $arcs }
}
rules-in-arc = { $holding ->
    [centre] the centre of { $target } is in the { $arcs } arc
    [most] most of { $target } is in the { $arcs } arc
    [all] all of { $target } is in the { $arcs } arc
   *[any] { $target } is in the { $arcs } arc
}
rules-out-of-arc = { $holding ->
    [centre] the centre of { $target } is outside the { $arcs } arc
    [most] no more than half of { $target } is in the { $arcs } arc
    [all] some of { $target } is outside the { $arcs } arc
   *[any] { $target } is outside the { $arcs } arc
}
rules-aspect-title = In the target’s arc: { $arc }
rules-in-aspect = { $piece } is in the { $arc } arc of { $target }
rules-out-of-aspect = { $piece } is outside the { $arc } arc of { $target }
rules-spotter-title = nearest friend to { $target }
rules-is-nearest = { $target } is the nearest target for { $weapon }
rules-not-nearest = another target is nearer than { $target } for { $weapon }
rules-sail-of = Point of sail of { $piece }
rules-sails = { $piece } is { $sail }
rules-tape = Tape reading: { $what }

## A shot's card

rules-shot-title = { $piece } → { $target }: { $weapon }
rules-shot = { $dice }D{ $sides }, { $needs }
rules-no-shot = No shot. { CAPITAL($because) }.
rules-no-shot-aloud = { rules-no-shot }
rules-out-of-range = { $range } is beyond its reach of { $reach }
rules-just-out-of-range = it is just beyond the reach of { $reach }
rules-no-sight = no line of sight reaches { $target }
rules-banned-because = { CLAUSE($because) }
rules-banned = it cannot fire while { $reason }
rules-no-number = no table gives a number to hit
rules-no-dice = it has no dice
rules-cannot-hit = no face of the die can hit
rules-spent = it has fired already
rules-why = { CAPITAL($clause) }.
rules-why-range = { $named ->
    [0] The range is { $range }, within { $to }.
   *[1] The range is { $range }: { $band }, to { $to }.
}
rules-why-weapon = { $weapon } starts from { $shot }.
rules-why-change = { CAPITAL($why) }: { $what ->
    [dice] dice
    [needs] number needed
    [to-hit] to hit
    [damage] damage
    [save-dice] dice to save
    [save-needs] number to save
    [least] least move
    [most] longest move
    [run] run before a turn
   *[turn] turn
} { $how ->
    [plus] +{ $by }
    [minus] −{ $by }
    [times] ×{ $by }
    [at-most] at most { $by }
    [at-least] at least { $by }
    [half] halved, rounding up
    [half-down] halved, rounding down
   *[is] = { $by }
}.
rules-why-save = { $dice ->
    [0] { $target } saves each hit on a D{ $sides }, { $needs }.
   *[other] { $target } cancels hits with { $dice }D{ $sides }, { $needs }.
}
rules-why-damage = { $hits ->
    [1] Each hit does { $damage } damage.
   *[other] Every { $hits } hits do { $damage } damage.
}
rules-odds-title = Damage
rules-or-more = { $points } or more

## Firing

rules-ask-target = { $piece } can fire.
rules-fire-at = { $named ->
    [0] { $piece } fires at { $target }
   *[1] { $piece } fires at { $target }: only { $weapon }
}
rules-fire-under-way = { rules-fire-at }, then moves on
rules-hold-fire = { $piece } holds fire
rules-ask-close = Close call: { $first }, or { $second }? Check by hand, or let the box roll.
rules-ask-close-aloud = Close call: { $first }, or { $second }?
rules-call-close-shot = { $piece } may have a shot at { $target }. Close call.
rules-call-shot = { $shot }
rules-call-alike = { OPENING($count) } shots, each: { $shot }
rules-call-fires = { $named ->
    [0] { $piece } fires at { $target }.
   *[1] { $piece } fires at { $target }: { $weapon }.
}
rules-roll-hits = { $piece } at { $target }
rules-roll-hits-rolled = { $count ->
    [0] No hits.
    [1] One hit.
   *[other] { OPENING($count) } hits.
}
rules-roll-saves = { $piece } saves
rules-roll-saves-rolled = { $count ->
    [0] None saved.
   *[other] { OPENING($count) } saved.
}
rules-roll-damage = Damage to { $piece }
rules-log-fired = { $piece } fires at { $target } ({ $weapon }): { $shot }.
rules-log-no-shot = { $piece } has no shot at { $target }: { $because }.
rules-log-no-shot-aloud = { rules-log-no-shot }
rules-log-weapon-no-shot = { $weapon }: { $refusal }
rules-log-held-fire = { $piece } holds fire.
rules-log-naturals = { $count ->
    [0] By the faces rolled, that is no hit.
    [one] By the faces rolled, that is one hit.
   *[other] By the faces rolled, that is { $count } hits.
}
rules-not-an-enemy = “{ $target }” is not an enemy of { $piece } on the mat.
rules-not-now-firing = Nobody fires in the phase “{ $phase }”.
rules-measured = { $answer ->
    [close] { $title }. { $verdict }? Too close to call.
   *[plain] { $title }. { $verdict }
}
