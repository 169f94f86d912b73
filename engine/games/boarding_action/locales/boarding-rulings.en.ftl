boarding-yes = { $matter ->
    [zone] Within its zone.
    [vanguard] Within a vanguard move.
    [crossing] It crossed the rail.
    [straddle] It straddles the rail.
    [range] In range.
   *[edge] Still on the table.
}
boarding-no = { $matter ->
    [zone] Outside its zone.
    [vanguard] Too far for a vanguard move.
    [crossing] It did not cross the rail.
    [straddle] It is clear of the rail.
    [range] Out of range.
   *[edge] It has reached the table’s edge.
}
boarding-too-close = { $matter ->
    [zone] Close call: within its zone?
    [vanguard] Close call: within a vanguard move?
    [crossing] Close call: did it cross the rail?
    [straddle] Close call: does it straddle the rail?
    [range] Close call: in range?
   *[edge] Close call: still on the table?
}
boarding-margin = The camera could be { $margin } out.
boarding-zone-rule = A unit deploys more than { $margin } from the rail and from its own edge.
boarding-scouts-rule = Scouts deploy in their own half, however near the enemy.
boarding-gap-to = { $line ->
    [rail] It is { $length } from the rail.
    [edge] It is { $length } from its own edge.
   *[table] It is { $length } from the table’s edge.
}
boarding-beyond = { $line ->
    [rail] It reaches { $length } past the rail.
   *[table] It overhangs the table by { $length }.
}
boarding-vanguard-rule = Its farthest corner moved { $length }, and may move { $most }.
boarding-may-leave = Fliers and sea creatures may pursue off the table.
boarding-must-stop = It cannot pursue off the table, and stops { $stop } from the edge instead.
boarding-pursuit = Pursuit
boarding-pursuit-run = Straight ahead, it would stop after { $length }.
boarding-crossed = { $test ->
    [none] Across the rail, with no test.
    [unless-flying] Across the rail: test for dangerous terrain unless it flew.
   *[due] Across the rail: test for dangerous terrain.
}
boarding-crossed-far = { $verdict } Was that a march?
boarding-rail-test = { $test ->
    [none] Ethereal and hovering models take no test.
    [unless-flying] Models that fly across take no test. On foot, each rolls a D6: a 1 is a wound with no armour save.
   *[due] Roll a D6 for each model that crossed: a 1 is a wound with no armour save.
}
boarding-no-march = No unit may march across the rail.
boarding-some-models = Only the models that crossed in this move test.
boarding-looks-like-march = It went { $length } with a Movement of { $move }, and touches no enemy. Unless it charged or fled, that is too far.
boarding-astride = { $outcome ->
    [stubborn] Stubborn, so the rail does not stop it being steadfast.
    [close] Close call: if it fights astride the rail, it cannot be steadfast.
   *[shaky] Fighting astride the rail, it cannot be steadfast.
}
boarding-steadfast-rule = A unit in combat that straddles the rail is not steadfast, unless it is stubborn.
boarding-touches = It is in contact with { $foe }.
boarding-may-touch = Close call: it may be in contact with { $foe }.
boarding-unmeasured = Not seen: use the tape.
boarding-at-range = { $state ->
    [close] { $range }: too close to call.
    [no] { $range }: out of range.
   *[yes] { $range }: in range.
}
boarding-reach = Its range is { $most }. Arc and line of sight are yours to judge.
boarding-reach-between = Its range is from { $least } to { $most }. Arc and line of sight are yours to judge.
boarding-swell = { $aim ->
    [scatter] A “hit” on the scatter die scatters along its small arrow.
   *[ballistic_skill] −1 to hit, as the ships close.
}
boarding-no-panic = Nobody tests for panic in the cannonade.
boarding-threat = { $roll ->
    [hit] Each natural 1 to hit costs { $wounds } flotation.
   *[wound] Each natural 6 to wound costs { $wounds } flotation.
}
boarding-no-such-unit = No unit is called “{ $unit }”.
boarding-not-now = That does not belong to this step of the battle.
boarding-not-begun = The battle begins with the cannonade. Finish deploying first.
boarding-not-due = The sides deploy in turn, and { $unit } cannot be deployed now.
boarding-scouts-wait = { $unit }: scouts deploy after all the other units.
boarding-cannot-fire = { $unit } cannot fire now. The sides take turns, and each unit with a target in range fires once.
boarding-no-target = { $target } is not an enemy in range of { $unit }.
boarding-must-fire = The cannonade is not over. Still to fire: { $units }.
boarding-cannot-leave = { $unit }: only fliers and sea creatures pursue off the table.
boarding-no-standard = { $unit }: this unit carries no standard.
boarding-flotation-changed = Flotation has just changed to { $left }. Check that this loss is not already counted.
boarding-bad-question = A question of range names two different units, and any other names one.
