dread-title = Dreadfleet
dread-phase = { $phase ->
    [setup] Set-up
    [initiative] Initiative
    [status] Status
    [fate] Fate
    [action] Action
    [monsters] Monsters
    [end] End
   *[finished] Result
}
dread-mode = { $mode ->
    [own-own] Full mode, with your own dice and cards.
    [own-box] Full mode, with your own dice and the box’s cards.
    [box-own] Full mode, with the box’s dice and your own cards.
    [box-box] Full mode, with the box’s dice and cards.
   *[light] Light mode: dice and cards stay on the table.
}
dread-subtitle = { $kind ->
    [sailing_ship] { $side } · sailing ship
    [ship] { $side } · ship without sails
    [escort] { $side } · escort
    [flier] { $side } · flier
   *[monster] { $side } · monster
}
dread-subtitle-captain = { $subtitle } · { $captain }
dread-attitude = { $attitude ->
    [astern] Wind astern
    [ahead] Wind ahead
   *[abeam] Wind abeam
}
dread-change = { $stat } { $by }
dread-sight-limit = sight { $limit }
dread-status = { $title } ({ $changes })
dread-tag = { $fact ->
    [flagship] Flagship
    [loaded] First broadside ready
    [anchored] At anchor
    [aground] Aground
   *[mortal] First mate in command
}
dread-tag-where = { $where ->
    [docked] Aboard { $host }
    [sunk] Lost
    [fled] Fled
   *[waiting] Not yet in play
}
dread-tag-locked = Locked with { $others }
dread-discard = Discard “{ $title }”
dread-set-flag = { $flag ->
    [has_acted-on] Mark as acted
    [has_acted-off] Let it act again
    [has_fired-on] First broadside spent
    [has_fired-off] Restore first broadside
    [anchored-on] Drop anchor
    [anchored-off] Weigh anchor
    [aground-on] Run aground
   *[aground-off] Float free
}
dread-unlock = Free from { $other }
dread-put-down = Put down { $token }
dread-taken-by = Taken by { $piece }
dread-is-sunk = Eliminated
dread-has-fled = Fled
dread-bring-on = Put on the mat
dread-place-by-hand = Place by hand
dread-was-pushed = Pushed here: this is not its move
dread-speed-card = Speed card: −{ $paces }
dread-give-damage = Give a Damage card
dread-give-treasure = Give treasure
dread-correct-card = Correct a printed value
dread-printed = As printed
dread-haven = Haven
dread-yet-to-act = Yet to act: { $pieces }.
dread-goal = { $win_by ->
    [sinking] Ships sunk
    [sinking-flagship] Flagship sunk
    [treasure] Treasure
    [treasure-flagship] Flagship’s treasure
    [reaching] In the haven
    [reaching-flagship] Flagship in the haven
    [surviving] Ships afloat
    [surviving-flagship] Flagship afloat
   *[damage] Damage dealt
}
dread-switch-mode = { $mode ->
    [light] Switch to Light mode
   *[full] Switch to Full mode
}
dread-try-light = Play Light
dread-try-light-why = New to this? Light mode is simpler: one press a ship.
dread-switch-dice = { $source ->
    [own] Use our own dice
   *[box] Let the box roll
}
dread-switch-cards = { $source ->
    [own] Use our own cards
   *[box] Let the box draw
}
dread-set-mark = Set the wind’s mark
dread-set-strength = Set the wind’s strength
dread-set-last-turn = Set the last turn
dread-last-turn-or-none = Last turn (0 for no limit)
dread-end-game = End the game
dread-value-speed = Speed
dread-value-hull = Hull
dread-value-crew = Crew
dread-value-broadside = Broadside
dread-value-handling = Handling
dread-value-armour = Armour
dread-value-command = Command
dread-value-duel = Duel
dread-value-aim = Aim
dread-value-wounds = Wounds
dread-gauge = Wind gauge
dread-token = Treasure { $number }
dread-set-sight = Limit sight this turn
dread-sight-paces = Paces that can be seen
dread-poor-sight = Poor visibility
dread-set-turn = Renumber this turn
dread-turn = Turn
dread-hands-off = Light mode, hands-off: moving the next piece ends the last one’s go.
dread-go-hands-off = Play hands-off
dread-hands-on = Press for each piece
