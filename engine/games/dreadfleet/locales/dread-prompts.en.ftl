dread-ask-deploy = { $side } deploys inside its zone.
dread-deployed = Fleet deployed
dread-deploy-for-us = Use the marked places
dread-leave-out = Play without them
dread-not-on-the-mat = Not seen on the mat: { $pieces }.
dread-ask-wind = Roll a red and a white D6, and stand the wind gauge on that mark.
dread-gauge-on = Gauge on { $mark }
dread-enter-mark = Enter the mark
dread-ask-first = Each roll a D6. The winner chooses who goes first.
dread-ask-first-or = Each roll a D6. The winner chooses who goes first; { $side } wins a tie.
dread-ask-which-first = Both sides have moved a piece. Who goes first?
dread-ask-winner = { $side } wins the initiative, and chooses who goes first.
dread-ask-ability = { $holder ->
    [red] Each roll { $dice }D6: Red { $red }, Blue { $blue }. The higher goes first, and Red on a tie.
    [blue] Each roll { $dice }D6: Red { $red }, Blue { $blue }. The higher goes first, and Blue on a tie.
   *[none] Each roll { $dice }D6: Red { $red }, Blue { $blue }. The higher goes first; one D6 settles a tie.
}
dread-goes-first = { $side } goes first
dread-open-by-hand = { $roll } Resolve Status cards, then play a Fate card each.
dread-ask-first-move = Whoever goes first moves any piece.
dread-ask-status-by-hand = Resolve Status cards on ships, then the others. Each time, { $first } goes before { $second }.
dread-resolve = Resolve
dread-ask-fate = { $side } draws a Fate card.
dread-draw-fate = Draw a Fate card
dread-other-card = Another card
dread-card-drawn = The card drawn
dread-fate-in-turn = { $first }, then { $second }, plays a Fate card.
dread-fate-by-hand = Apply the card by hand.
dread-ask-mark = { $cards } Where does the wind gauge end?
dread-ask-fate-strength = { $cards } The gauge is on { $mark }. How strong is the wind?
dread-ask-strength = The gauge is on { $mark }. How strong is the wind?
dread-strength = Strength { $strength }
dread-ask-free-repair = The card has no effect, so { $side } may give one ship a Repair order.
dread-ask-effect = { $title }: { $side } picks the piece that it falls on.
dread-ask-appear = Put { $piece } on the mat.
dread-placed = { $piece } is in place
dread-placed-anyway = Allow { $piece } there
dread-place-for-us = Find { $piece } a place
dread-ask-reminder = { $title }: { $text }
dread-ask-reminder-on = { $title }, on { $piece }: { $text }
dread-by-hand = Apply the card by hand.
dread-applied = Done
dread-ask-piece = { $mode ->
    [light] { $side } moves any piece that has not acted.
   *[full] { $side } activates a piece, or simply moves it.
}
dread-ask-monster = { $side } controls { $piece } this turn.
dread-ask-control = Both fleets are equally near { $piece }. Measure or roll off to see who controls it.
dread-controls = { $side } controls it
dread-activate = Activate { $piece }
dread-stay = { $piece } stays put
dread-ask-moved = { $piece } has moved.
dread-done = { $piece } is done
dread-done-no-shot = { $piece }: no broadside
dread-with-order = { $piece }: give an order
dread-without-order = Activate { $piece } with no order
dread-order-first = Give an order first
dread-done-docking = { $piece } docks
dread-done-collecting = { $piece } collects the treasure
dread-done-no-treasure = { $label }, leaving the treasure
dread-check-move = Check { $piece }’s move
dread-ask-order = Does { $piece } get an order?
dread-no-order = No order
dread-ask-repair = Which card does { $piece } discard?
dread-ask-launch = Put an escort { $gap } from { $piece }, touching nothing.
dread-ask-move = Move { $piece }. { $allowance }
dread-allow-it = Allow it anyway
dread-move-again = Put it back
dread-manoeuvre = Desperate manoeuvre
dread-drop-anchor = { $piece } drops anchor
dread-weigh-anchor = { $piece } weighs anchor
dread-fire-under-way = Extra shot at { $target }
dread-ask-shore = Close call: does { $piece } touch { $land }?
dread-ask-border = Close call: does { $piece } touch the mat’s border?
dread-ask-collect = { $piece } has reached treasure.
dread-collect = Collect { $token }
dread-leave-it = Leave it
dread-ask-dock = { $piece } is alongside, and may dock.
dread-dock-with = Dock with { $host }
dread-stay-out = Stay out
dread-ask-target = { $piece } can fire a broadside.
dread-ask-declare = Declare a target for { $piece }. It is measured afterwards.
dread-fire-at = Fire at { $target }
dread-hold-fire = Hold fire
dread-ask-in-sight = Close call: { $target } is at the very limit of sight from { $piece }.
dread-in-sight = In sight: fire
dread-out-of-sight = Out of sight
dread-ask-wound = The duel is lost. Whose captain takes the wound?
dread-ask-tie = The boarding is tied. Which of your pieces draws a card?
dread-ask-damage = { $only ->
    [hull] Draw Damage for { $piece } until a Hull card comes. Cards to apply: { $count }.
    [crew] Draw Damage for { $piece } until a Crew card comes. Cards to apply: { $count }.
    [speed] Draw Damage for { $piece } until a Speed card comes. Cards to apply: { $count }.
    [escort] Draw a Damage card for { $piece }, passing over Specials. Cards to apply: { $count }.
   *[any] Draw a Damage card for { $piece }. Cards to apply: { $count }.
}
dread-none-left = None is left
dread-damage-kind = { $kind ->
    [hull] Hull card
    [crew] Crew card
    [speed] Speed card
   *[special] Special card
}
dread-roll-initiative = Initiative for { $side }
dread-roll-tie = The tie (1–3 Red, 4–6 Blue)
dread-roll-off = Roll-off for { $side }
dread-roll-wind = Wind (red, white)
dread-roll-order = Command test of { $piece } for “{ $order }”
dread-roll-order-again = Re-roll at anchor by { $piece } for “{ $order }”
dread-roll-paces = Extra paces for { $piece }
dread-roll-launch = Launch of { $piece }
dread-roll-headwind = Command test of { $piece }, wind ahead
dread-roll-manoeuvre = Desperate manoeuvre of { $piece }
dread-roll-slide = Slide of { $piece } (a D6 halved, plus 1)
dread-roll-hits = Broadside of { $piece }
dread-roll-saves = Armour saves of { $piece }
dread-roll-clash = { $stat ->
    [duel] Duel for { $pieces }
   *[crew] Crew of { $pieces }
}
dread-roll-status = { $piece } against “{ $title }”
dread-ask-end = Turn { $turn } is over, and nobody has won yet.
dread-ask-last-end = Turn { $turn } is over, and so is the battle.
dread-ask-end-by-hand = Turn { $turn } is over. Check the victory conditions.
dread-ask-who-won = The battle is over. Who has won?
dread-next-turn = Begin turn { $turn }
dread-call-result = Call the result
dread-wins = { $side } has won
dread-drawn = A draw
dread-ask-attitude = Close call: how does the wind stand to { $piece }?
dread-rule-attitude = { $attitude ->
    [astern] We rule: wind astern
    [ahead] We rule: wind ahead
   *[abeam] We rule: wind abeam
}
dread-ask-queried = Put { $piece } back, or allow its move?
dread-drift = Let the wind carry { $piece }
dread-stay-and-fire = { $piece } stays, and fires at { $target }
dread-outcome-only = Give only the outcome
dread-unsaved = Hits not saved
dread-roll-outcome = Broadside of { $piece }, after saves
