signal-title = Signal Close Action
signal-seat = { $side } { $number }
signal-phase = { $phase ->
    [deployment] Deployment
    [orders] Orders
    [ability] Ability
    [manoeuvre] Manoeuvre and fire
    [boarding] Boarding
    [morale] Morale
   *[verdict] Verdict
}
signal-ship = Ship
signal-enemy = Enemy
signal-quoted = “{ $text }”
signal-listed = { $first }, { $next }
signal-subtitle = { $seat } · { $rate }
signal-ask-wind = Where does the wind blow from?
signal-ask-deploy = Every ship is on the mat. Are the fleets deployed?
signal-ask-deploy-missing = Deploy the fleets. Not yet seen: { $ships }.
signal-ask-deploy-unseen = Deploy the fleets. A ship that the camera does not see is drawn in line of battle.
signal-ready = Deployed
signal-ask-orders = { $secret ->
    [false] { $seat }: give your orders.
   *[true] { $seat }: give your orders in secret.
}
signal-on-paper = Written on paper
signal-rest-on-paper = The rest are on paper
signal-all-ships = Same for all
signal-in-words = In your own words
signal-change-orders = Set her orders
signal-orders-for = { $part ->
    [helm] Helm
    [guns] Guns
   *[hands] Crew
}
signal-order = { $order ->
    [steady] Hold course
    [luff] Luff up
    [bear_away] Bear away
    [tack] Tack
    [wear] Wear
    [fire] Fire
    [hold] Hold fire
    [board] Form boarding parties
    [clear] Clear the rigging
   *[none] No order
}
signal-ship-orders = Orders for { $ships }: { $orders }.
signal-ask-box-roll = All orders are in. Roll for ability.
signal-ask-roll = { $seat }: roll { $dice }D6 for ability.
signal-roll = Roll for everyone
signal-faces = Dice, white first
signal-total = Total
signal-tie-die = Tie-break
signal-ask-tie = A tie. Roll one D6: 1–3 puts { $first } first, 4–6 { $second }.
signal-ask-tie-each = A tie. Roll one D6 each, in this order: { $tied }.
signal-tied-on = { $tied } tie on { $score }
signal-initiative = Initiative
signal-wins-by = { $seat }, { $score } to { $other }
signal-in-order = In order: { $seats }.
signal-panel-score = { $seat }: { $total } for ability, { $score } for initiative.
signal-why-white = Only the white die counts.
signal-why-plain = { $seat }: { $score }, with no admiral.
signal-why-score = { $flagship ->
    [lost] { $seat }: { $rolled }, and { $rating } with the flagship lost, makes { $score }.
   *[afloat] { $seat }: { $rolled }, and { $rating } for the admiral, makes { $score }.
}
signal-why-tie-die = A D6 settled the tie.
signal-why-tie-stays = A tie keeps last turn’s order.
signal-ask-manoeuvre = { $step ->
    [first] { $seat } has the initiative: manoeuvre, move and fire.
   *[later] { $seat } follows: manoeuvre, move and fire.
}
signal-done = All ships done
signal-ship-fires = { $ship } fires
signal-at = At { $target }: { $shot }
signal-targets = Choose among { $count } targets
signal-fire-by-word = Fire by the tape
signal-by-word = Measured by the players
signal-ask-target = Which ship does { $ship } fire at?
signal-hold-fire = Hold fire
signal-shot = { $rake ->
    [bow] { $range }, bow rake
    [stern] { $range }, stern rake
   *[none] { $range }, no rake
}
signal-no-shot = { $why ->
    [arc] { $range }: no guns bear
    [sight] { $range }: no line of sight
    [fired] { $range }: those guns have fired
   *[band] { $range }: out of range
}
signal-why-range = { $band ->
    [short] { $range }: short range, by this game’s settings.
    [medium] { $range }: medium range, by this game’s settings.
    [long] { $range }: long range, by this game’s settings.
   *[out] { $range }: out of range, by this game’s settings.
}
signal-why-rake = { $rake ->
    [bow] { $target } is raked from the bow.
    [stern] { $target } is raked from the stern.
   *[none] { $target } is not raked.
}
signal-why-ability = { $ship } has ability { $ability }, crew included.
signal-ask-result = { $ship } → { $target }. { $shot }. What does your chart give for ability { $ability }?
signal-kept-on-paper = Noted on paper
signal-no-effect = No effect
signal-she-sinks = She sinks
signal-damage = Enter damage
signal-figure = { $figure ->
    [hull_damage] Hull damage
   *[rigging_damage] Rigging damage
}
signal-stat = { $figure ->
    [hull_damage] Hull hits
    [rigging_damage] Rig hits
   *[crew] Crew
}
signal-collision = Collision
signal-ask-fouled = { $ship } has run into { $other }. By your book, are they fouled?
signal-fouled = Fouled
signal-not-fouled = Not fouled
signal-fouled-with = Fouled with
signal-part-from = Not fouled with { $ship }
signal-ask-clear = { $ship } is fouled. With her own ability of { $ability }, does she get clear?
signal-stays-fouled = Still fouled
signal-gets-clear = Gets clear
signal-ask-boarding = { $kind ->
    [reply] { $ship } may board { $target } in return, if her parties formed (ability { $ability }). Melee score?
    [melee] { $ship } fights on aboard { $target } (ability { $ability }). Melee score?
   *[first] { $ship } may board { $target }, if her parties formed (ability { $ability }). Melee score?
}
signal-no-boarding = No boarding
signal-score = { $score ->
    [3] 3 or more
   *[other] { $score }
}
signal-melee = { $outcome ->
    [captured] Captured
    [goes-on] The melee goes on
   *[repelled] Repelled
}
signal-why-melee = { $score ->
    [3] A score of 3 or more captures the ship and ends the melee.
    [0] A score of 0 means that the boarders are repelled.
   *[other] A score of 1 or 2 keeps the melee going.
}
signal-ask-morale = Test morale, all at once. Mark any ship that fails, then end the turn.
signal-end-turn = End the turn
signal-ship-strikes = { $ship } strikes
signal-ship-is-lost = A ship is lost
signal-her-fate = Her fate
signal-fate = { $fate ->
    [struck] Struck
    [captured] Captured
    [sunk] Sunk
    [withdrawn] Withdrawn
   *[fighting] In action
}
signal-take-off = Take off the mat
signal-ask-verdict = The last turn is over. Ships lost: Red { $red }, Blue { $blue }. Who wins, by your scenario?
signal-side-wins = { $side } wins
signal-a-draw = A draw
signal-victory = { $because ->
    [no-ships] { $side } wins: the enemy has no ship left.
    [conceded] { $side } wins: the enemy concedes.
   *[last-turn] { $side } wins at the agreed last turn.
}
signal-draw = { $because ->
    [no-ships] A draw: neither side has a ship left.
   *[last-turn] A draw at the agreed last turn.
}
signal-give-initiative = Initiative to { $seat }
signal-use-dice = { $dice ->
    [box] Let the box roll
   *[own] Roll our own dice
}
signal-no-last-turn = No last turn
signal-admiral-of = Admiral’s rating: { $side }
signal-roll-of = Correct the roll: { $seat }
signal-tag-flagship = Flagship, admiral { $rating }
signal-tag-fouled = Fouled with { $ships }
signal-tag-held = Cannot move this turn
signal-tag-melee = In melee
signal-tag-breaks = Lost at the turn’s end
signal-tag-fired = { $arc ->
    [port] Fired to port
    [starboard] Fired to starboard
    [bow] Fired ahead
    [stern] Fired astern
   *[none] Fired
}
signal-wind = Set the wind
signal-wind-shifts = The wind shifts
signal-wind-from = Wind from
signal-wind-degrees = Wind, in degrees from north
signal-wind-strength = Wind strength
signal-compass = { $point ->
    [n] N
    [nne] NNE
    [ne] NE
    [ene] ENE
    [e] E
    [ese] ESE
    [se] SE
    [sse] SSE
    [s] S
    [ssw] SSW
    [sw] SW
    [wsw] WSW
    [w] W
    [wnw] WNW
    [nw] NW
   *[nnw] NNW
}
signal-attitude = { $attitude ->
    [head] Head to wind
    [close_hauled] Close-hauled
    [beam] Wind abeam
    [quarter] Quartering
   *[astern] Wind astern
}
signal-badge = { $answers ->
    [2] { $attitude }? { $angle }°
   *[other] { $attitude } { $angle }°
}
signal-ship-and-wind = { $ship } and the wind
signal-why-wind = { $side ->
    [port] The wind is { $angle }° off the bow, to port.
    [starboard] The wind is { $angle }° off the bow, to starboard.
   *[none] The wind is { $angle }° off the bow.
}
signal-ask-attitude = Too close to call for { $ship }: { $first } or { $second }? Check by hand, or roll a D6.
signal-rule-attitude = Attitude to the wind
signal-confirm-withdraw = Erase the orders that { $seat } has given?
signal-confirm-reveal = This shows everyone’s secret orders. Has { $seat } finished writing?
signal-confirm-last-ship = { $ship } is the last ship of her side, so losing her ends the battle. Go on?
signal-withdraw = { $seat }: take back the orders
signal-on-the-buttons = At rest: the wind. Your own quarter is “orders on paper”, “all ships done” or “no boarding”. Shot: 1 on paper, 2 no effect, 3 sinks, 4 enter damage. Collision: 1 not fouled, 2 fouled. Clearing: 1 fails, 2 clear. Melee: its score. Morale: 1 end the turn, or point at a ship that strikes. Verdict: 0 is a draw. Measure: target, then range band.
signal-stop-aiming = Back
signal-hold-all-turn = She fires no more this turn
signal-white-die = White die
signal-score-of = { $seat } { $score }
