dread-log-phase = { $phase ->
    [status] The Status phase begins.
    [fate] The Fate phase begins.
    [action] The Action phase begins.
    [monsters] The monsters stir.
   *[end] The turn comes to its end.
}
dread-log-first = { $side } goes first this turn.
dread-log-scores = With their admirals, Red scores { $red } and Blue { $blue }.
dread-log-deployed = { $side } has deployed.
dread-log-left-out = Left off the mat: { $pieces }.
dread-log-wind = The wind comes from mark { $mark }.
dread-log-gauge = The wind gauge is seen on mark { $mark }.
dread-log-strength = The wind’s strength is { $strength }.
dread-log-fate = { $side } draws “{ $title }”.
dread-log-reshuffled = { $deck ->
    [fate] The Fate discards are shuffled back in.
   *[damage] The Damage discards are shuffled back in.
}
dread-log-applied = “{ $title }” is applied by hand.
dread-log-activated = { $side } activates { $piece }.
dread-log-no-order = { $piece } gets no order.
dread-log-obeyed = { $piece } obeys “{ $order }”.
dread-log-disobeyed = { $piece } fails to carry out “{ $order }”.
dread-log-entered = { $how ->
    [launched] { $piece } is launched.
   *[appeared] { $piece } comes on to the mat.
}
dread-log-move = { $how ->
    [allowed] The players allow the move of { $piece }. { $verdict }
    [stayed] { $piece } stays put. { $verdict }
    [rested] { $piece } stays put.
   *[moved] { $piece } moves. { $verdict }
}
dread-log-queried = The move of { $piece } is questioned. { $verdict }
dread-log-allowed = { $verdict } The players allow it.
dread-log-no-anchorage = { $piece } is more than 2 paces from land, and cannot anchor.
dread-log-flag = { $flag ->
    [has_acted-on] { $piece } has acted.
    [has_acted-off] { $piece } has yet to act.
    [has_fired-on] { $piece } has fired its first broadside.
    [has_fired-off] { $piece } still has its first broadside.
    [anchored-on] { $piece } drops anchor.
    [anchored-off] { $piece } weighs anchor.
    [aground-on] { $piece } runs aground.
   *[aground-off] { $piece } floats free.
}
dread-log-locked = { $piece } and { $other } collide, and are locked.
dread-log-parted = { $piece } gets free of { $other }.
dread-log-left = { $where ->
    [sunk] { $piece } is lost.
    [fled] { $piece } has fled.
   *[docked] { $piece } docks with { $host }.
}
dread-log-fired = { $piece } fires at { $target }: { $verdict }.
dread-log-no-shot = { $piece } cannot fire at { $target }. { $verdict }.
dread-log-held-fire = { $piece } holds its fire.
dread-log-boarding = { $piece } boards { $others }. { $verdict }.
dread-log-wounds = { $wounds ->
    [0] The captain of { $piece } is unhurt.
    [one] The captain of { $piece } has one wound.
   *[other] The captain of { $piece } has { $wounds } wounds.
}
dread-log-mortal = The captain of { $piece } is mortally wounded, and the first mate takes command.
dread-log-status = { $kind ->
    [hull] { $piece } takes Hull damage: { $title }.
    [crew] { $piece } takes Crew damage: { $title }.
    [speed] { $piece } takes Speed damage: { $title }.
    [special] { $piece } takes Special damage: { $title }.
   *[other] “{ $title }” now affects { $piece }.
}
dread-log-bare-card = { $kind ->
    [hull] { $piece } takes a Hull card.
    [crew] { $piece } takes a Crew card.
    [speed] { $piece } takes a Speed card.
   *[special] { $piece } takes a Special card.
}
dread-log-status-ended = “{ $title }” no longer affects { $piece }.
dread-log-in-play = “{ $title }” stays in play.
dread-log-out-of-play = “{ $title }” leaves play.
dread-log-passed-over = { $piece } discards “{ $title }” and draws again.
dread-log-none-left = No such Damage card is left for { $piece }.
dread-log-treasure = { $piece } now carries { $token }.
dread-log-treasure-dropped = { $token } is left on the water.
dread-log-value = { $stat } of { $piece } is set to { $value }.
dread-log-printed = The printed { $stat } of { $piece } is corrected to { $value }.
dread-log-damage-dealt = The Damage dealt by { $side } is set to { $count }.
dread-log-last-turn = { $turn ->
    [0] The game now has no turn limit.
   *[other] The game now ends with turn { $turn }.
}
dread-draw = The battle is a draw.
dread-victory = { $how ->
    [sinking] { $side } wins by sinking the enemy.
    [damage] { $side } wins by the damage dealt.
    [treasure] { $side } wins with the treasure.
    [reaching] { $side } wins by reaching the haven.
    [surviving] { $side } wins by holding out to the end.
    [swept] { $side } wins: the enemy has no ship left.
    [more-sinking] { $side } wins, having sunk more ships.
    [more-damage] { $side } wins, having dealt more damage.
    [more-treasure] { $side } wins, holding more treasure.
    [conceded] { $side } wins: the enemy strikes its colours.
   *[agreed] { $side } wins.
}
dread-log-renumbered = This is now turn { $turn }.
dread-log-treasure-left = { $piece } leaves the treasure where it lies.
dread-log-stays-out = { $piece } does not dock.
dread-log-resolving = The players turn to the statuses in play.
