boarding-title = Boarding Action
boarding-phase = { $phase ->
    [deployment] Deployment
    [vanguard] Vanguard
    [cannonade] Cannonade
    [movement] Movement
    [magic] Magic
    [shooting] Shooting
   *[combat] Combat
}
boarding-finding = { $title }: { $verdict }
boarding-unit-of = { $unit } ({ $side })
boarding-ask-deck-roll = Each roll a D6. The higher picks a deck and deploys first.
boarding-ask-first-roll = { $bonus ->
    [0] Each roll a D6 for the first turn.
   *[other] Each roll a D6 for the first turn. The box adds { $bonus } for { $side }, who finished deploying first.
}
boarding-roll-off = Roll-off
boarding-ask-deck = { $side }, pick your deck.
boarding-deck = { $compass ->
    [north] North deck
    [east] East deck
    [south] South deck
   *[west] West deck
}
boarding-ask-deploy = { $side }, set a unit down in your zone.
boarding-ask-scouts = { $side }, set scouts down anywhere in your half.
boarding-deploy = Deploy { $unit }
boarding-deploy-all = Both armies are down
boarding-unseen = Not seen, so not checked
boarding-ask-vanguard = { $side }, your vanguard may move { $most }: { $units }.
boarding-vanguard-done = Vanguard done
boarding-ask-firer = { $side } must fire. With which unit?
boarding-aim = Fire with { $unit }
boarding-targets = { $count ->
    [one] One target: { $nearest }
   *[other] { $count } targets, such as { $nearest }
}
boarding-ask-target = { $aim ->
    [ballistic_skill] { $unit }: pick a target, and roll at −1 to hit.
    [scatter] { $unit }: pick a target. A “hit” scatters too.
   *[no_roll] { $unit }: pick a target.
}
boarding-fire = Fire at { $target }
boarding-hold = No target in sight
boarding-ask-strike = { $roll ->
    [hit] { $unit }: any natural 1 to hit?
   *[wound] { $unit }: any natural 6 to wound?
}
boarding-unharmed = No harm to the hull
boarding-box-rolls = { $roll ->
    [hit] Roll { $dice }D6 to hit for us
   *[wound] Roll { $dice }D6 to wound for us
}
boarding-how-many = { $roll ->
    [hit] Natural 1s to hit
   *[wound] Natural 6s to wound
}
boarding-dice-to-hit = Dice to hit
boarding-wound-dice = Dice for multiple wounds
boarding-ask-wounds = The hull takes { $wounds } for each. Roll { $dice }D6, and give the faces as they fall.
boarding-ask-phase = { $phase ->
    [cannonade] The guns fall silent. Record any last losses.
    [movement] { $side } charges and moves.
    [magic] { $side } casts spells.
    [shooting] { $side } shoots.
   *[combat] Fight the combats of { $side }’s turn.
}
boarding-ask-sinking = { $asked } The ships are sinking: this is the last phase.
boarding-on-to = { $phase ->
    [movement] On to { $side }’s turn { $turn }
    [magic] On to magic
    [shooting] On to shooting
   *[combat] On to combat
}
boarding-end-battle = End the battle
boarding-ask-close = { $about }: { $verdict } Look closely, or let the box roll.
boarding-ask-breach = { $matter ->
    [zone] { $unit }: outside the deployment zone. Move the tray, or choose.
    [vanguard] { $unit }: too far for a vanguard move. Move the tray back, or choose.
   *[edge] { $unit }: at the table’s edge. Pursuit or flight?
}
boarding-ask-mended = { $unit }: all is in order now.
boarding-ask-again = { $unit }: set the tray down where it belongs, then carry on.
boarding-carry-on = Carry on
boarding-allow = Allow it there
boarding-put-right = { $matter ->
    [zone] Take the nearest legal place
    [vanguard] Cut the move short
   *[edge] Pursuit: stop short of the edge
}
boarding-fled = Flight: lost overboard
boarding-record-flotation = Flotation lost ({ $left } left)
boarding-record-destroyed = Unit destroyed
boarding-record-standard = Standard captured
boarding-standard-back = Standard not captured
boarding-points-lost = Points lost
boarding-which-unit = Which unit?
boarding-whose-standard = Whose standard?
boarding-which-turn = Turn
boarding-which-side = Player
boarding-which-phase = Phase
boarding-go-to = Go to another phase
boarding-end-now = End the battle now, on points
boarding-in-range-after-all = A target is in range after all
boarding-fate = { $fate ->
    [destroyed] Destroyed
    [away] Pursued off the table
   *[fighting] Back in the fight
}
boarding-worth = { $role ->
    [general] General, worth { $points } to the enemy
    [battle_standard] Battle standard, worth { $points } to the enemy
   *[troops] Worth { $points } to the enemy
}
boarding-badge = { $state ->
    [close] astride?
   *[yes] astride
}
boarding-standing = Flotation and score
boarding-flotation = Flotation
boarding-spoil = { $unit } ({ $points })
boarding-spoil-standard = the standard of { $unit } (1)
boarding-spoil-extra = the players’ correction ({ $points })
boarding-yet-to-fire = { $side } must still fire
boarding-mind-the-hull = Mind the hull
boarding-hull-rule = Flaming attacks, and those of Strength 10 or more, cost flotation on a natural 1 to hit. With no roll to hit, they do on a natural 6 to wound.
boarding-won = { $winner } wins, { $most } to { $least }.
boarding-won-on-general = { $winner } wins: the score is { $points } all, and only { $loser } lost a general.
boarding-drawn = A draw, at { $points } all.
boarding-conceded = { $loser } concedes, and { $winner } wins.
boarding-on-the-buttons = At rest: flotation, as an arc. Deploying: a full ring is “both armies are down”. Tray out of place: 1 put it right (at the edge, a flier leaves); the last allows it. Target: 0 is none in sight. After a shot: 0 is no harm; the last enters your dice. In a phase: 1 go on, 2 flotation lost, 3 unit destroyed, 4 standard captured; one that cannot happen is left out.
