dread-bad-amount = “{ $value }” will not do here. Write a whole number from { $least } to { $most }, or six-sided dice such as D3 or D6+1 that keep within that.
dread-treasure-only-moves = Treasure can only be moved, with no condition or Command test.
dread-only-changes = An ability that holds “{ $when }” can only change its own ship’s values by a fixed number, for as long as it holds. It can change { $values }.
dread-always-on = An ability that holds “{ $when }” cannot be optional or used only once.
dread-no-such-gun = { $piece } has no such gun.
dread-ask-use = { $piece } may use { $title }. { $text }
dread-ask-use-aloud = { $piece } may use { $title }.
dread-use = Use { $title }
dread-not-this-time = Not this time
dread-log-may-use = { dread-ask-use-aloud }
dread-log-may-use-aloud = { dread-ask-use-aloud }
dread-log-ability = { $piece }: { $title }.
dread-log-lot = { $title }: the lot falls on { $piece }.
dread-log-lot-aloud = It falls on { $piece }.
dread-ask-within = Close call for { $title }: is { $piece } within { $length } of { $of ->
   *[this_piece] the ship
    [land] land
    [edge] the border
    [enemy] an enemy
    [friend] a friend
    [monster] a monster
    [treasure] treasure
}?
dread-is-within = It is within it
dread-is-beyond = It is beyond it
dread-roll-chance = { $title }, for { $piece }
dread-roll-chance-rolled = { $count ->
    [0] No effect.
   *[other] It takes effect.
}
dread-roll-command = { $title }: Command test for { $piece }
dread-roll-amount = { $title }: { $amount } for { $pieces }
dread-ask-shift = { $title }: move { $pieces } { $way ->
   *[downwind] { $length } downwind
    [upwind] { $length } upwind
    [ahead] { $length } ahead
    [astern] { $length } astern
    [towards] { $length } inwards, as the chart shows
    [away] { $length } outwards, as the chart shows
    [any_way] up to { $length }, any way
}.
dread-shifted = They are in place
dread-shift-for-us = Take them to be where the chart shows
dread-shift-anyway = Accept it, though that is not the place for { $pieces }
dread-log-shift-allowed = The players allow another place for { $pieces }.
dread-log-shifted = A card moves { $pieces }.
dread-have-shifted = Moved by a card: { $pieces }.
dread-not-by-fate = No card moved them
dread-guns-out = { $arc ->
    [port] Port guns out of action
   *[starboard] Starboard guns out of action
}
dread-shot-guns-out = { dread-guns-out }
dread-shot-off-arc = { $weapon } does not bear
dread-why-weapon = { $needs ->
    [0] { $weapon } rolls { $dice }D6.
   *[other] { $weapon } rolls { $dice }D6, and hits on { $needs }+.
}
dread-why-ability = { $title }, of { $piece }: { $changes }.
dread-pair-with = { $first } → { $second }: { $weapon }
dread-call-weapon = { $piece }, { $weapon }, at { $target }. { DICE($dice, $needs) }.
dread-log-weapon = { $piece } attacks { $target } with { $weapon }: { $verdict }.
dread-ask-weapon = { $piece } can also fire: { $weapon }.
dread-fire-with = Fire at { $target }: { $weapon }
dread-note-weapon = { $title }: { $dice }D6, { $arcs }.
dread-note-ability = { $spent ->
   *[0] { $title }. { $text }
    [1] { $title } (used). { $text }
}
dread-if-ability = Legal if “{ $order }” was used.
dread-if-ability-aloud = needs { $order }.
dread-no-target-here = There is no other piece in a fight here. That is only for a weapon, or for an ability in a shot, a collision or a boarding.
dread-nothing-above = This needs an effect on pieces just above it, to say which pieces are the same.
dread-no-such-ability = { $piece } has no such ability.
dread-why-by-hand = { $title }, of { $piece }, is yours to apply. { $text }
dread-log-no-ram = { $piece }: { $verdict }.
dread-roll-weapon = { $weapon }, of { $piece }
dread-roll-weapon-rolled = { dread-roll-hits-rolled }
dread-log-ability-restored = { $piece } has { $title } to use again.
dread-set-ability = { $used ->
    [0] { $title }: not used yet
   *[1] { $title }: used
}
dread-if-ability-and-order = Legal if “{ $order }” was used as well as an order.
dread-if-ability-and-order-aloud = needs { $order } and an order.
dread-ask-shift-about = { $title }: move { $pieces } { $length } { $way ->
   *[towards] towards { $origin }
    [away] away from { $origin }
}.
dread-shift-short = There is not room for { $pieces } to go all the way.
dread-shift-astray = That is not the place for { $pieces }.
dread-log-not-shifted = { $title } cannot move { $pieces }.
dread-log-not-shifted-aloud = It cannot move { $pieces }.
dread-every-ship = every ship
dread-ask-shift-land = { $title }: move { $pieces } { $length } { $way ->
   *[towards] towards
    [away] away from
} the nearest land.
dread-shift-many-short = Stop short of anything in the way.
