dread-shot = { $dice ->
    [one] 1 die, { $needs }+
   *[other] { $dice } dice, { $needs }+
}
dread-shot-out-of-range = Out of range
dread-shot-unseen = Beyond the { $limit } that can be seen
dread-shot-not-abeam = { $arc ->
    [bow] In the bow arc: no guns bear
   *[stern] In the stern arc: no guns bear
}
dread-shot-blocked = No line of sight
dread-shot-no-dice = No dice to roll
dread-why-guns = { $guns ->
    [one] Broadside 1 gives 1 die.
   *[other] Broadside { $guns } gives { $guns } dice.
}
dread-why-masked = A masked target halves them, to { $dice }.
dread-why-more-dice = Damage and cards change the dice by { $by }.
dread-why-band = { $band ->
    [short] Short range hits on { $needs }+.
    [medium] Medium range hits on { $needs }+.
   *[long] Long range hits on { $needs }+.
}
dread-why-first = Its first broadside of the game: +1.
dread-why-enfilade = { $end ->
    [bow] Enfilade from the bow: +1.
   *[stern] Enfilade from the stern: +1.
}
dread-why-aim = Cards change the roll by { $by }.
dread-why-save = { $target } saves on { $needs }+.
dread-odds-cards = Damage cards
dread-cards = { $count }
dread-odds-loser = { $count ->
    [0] 1 each
   *[other] { $piece } { $count }
}
dread-boarding = { $piece } boards { $other }
dread-boarding-dice = Crews { $attack } against { $defence }, { $needs }+
dread-why-fight = In the fight: { $attackers } against { $defenders }.
dread-why-duel = The captains duel first, { $attack }D6 against { $defence }D6 for 5+. The loser takes a wound.
dread-why-crews = The crews roll { $attack }D6 against { $defence }D6. Each loser draws the difference, with no save.
dread-move-of = Move of { $piece }
dread-move-unseen = The camera cannot see it, so its last place stands.
dread-move-stays = It may stay where it is.
dread-move-turns-twice = That takes more than the one turn allowed.
dread-conditional = { $fault } { $condition }
dread-if-not-aback = Legal if the Command test for the wind ahead passed.
dread-if-full-speed = { $roll ->
    [1] Legal if “{ $order }” passed, whatever it rolled.
   *[other] Legal if “{ $order }” rolled { $roll } or more.
}
dread-if-order = Legal if the order “{ $order }” passed.
dread-if-slide = { $roll ->
    [1] Legal if a desperate manoeuvre passed.
   *[other] Legal if a desperate manoeuvre passed and its D3 gave { $roll } or more.
}
dread-if-gone = Legal only without { $pieces }, no longer seen on the mat.
dread-if-weighed = Legal if it had already weighed anchor.
dread-if-anchored = Legal if it is at anchor, or failed a desperate manoeuvre.
dread-if-stuck = Legal only if it failed a desperate manoeuvre.
dread-allowance = It may go up to { $most }.
dread-allowance-between = It must go from { $least } to { $most }.
dread-allowance-slide = It may slide { $most } any way, then turn once.
dread-allowance-none = It cannot move.
dread-why-used = The move takes { $length }.
dread-why-wind = { $wind ->
    [astern] Wind astern: it adds { $strength } to the move, and drives the ship at least that far.
    [abeam] Wind abeam: it drives the ship at least its strength, { $strength }.
    [aback] Wind ahead and a failed test: { $strength } comes off the move.
   *[ahead] Wind ahead: a failed Command test takes { $strength } off the move.
}
dread-why-handling = Each turn, of 45° at most, follows a straight run of { $run }.
dread-why-extra = Its order adds { $length }.
dread-why-free-turns = { $count ->
    [one] Its order gives one free turn.
   *[other] Its order gives { $count } free turns.
}
dread-why-slide = { $paces ->
    [0] Its desperate manoeuvre failed, so it cannot move this turn.
   *[other] Its desperate manoeuvre allows a slide of { $paces } paces, then one turn.
}
dread-why-held = { $held ->
    [locked] It is locked, until one of the ships passes a desperate manoeuvre.
    [aground] It is aground, until it passes a desperate manoeuvre.
   *[anchored] It is at anchor.
}
dread-aground = Aground: draw Damage until a Hull card comes
dread-collision = Collision: both are locked
dread-why-stuck = Only a desperate manoeuvre gets it free.
dread-launch-verdict = { $fault ->
    [far] { $piece } is { $by } too far from its ship.
    [near] { $piece } is { $by } too near its ship.
    [touching] { $piece } touches something else.
   *[none] { $piece } is well placed.
}
dread-why-launch = An escort is put { $gap } from its ship, touching nothing else.
dread-outside-zone = Outside the deployment zone: { $pieces }.
dread-why-zone = The scenario gives each fleet a zone.
dread-needs-a-ship = A side must put at least one ship on the mat.
dread-ban-title = No measuring yet
dread-ban = Declare a target first
dread-why-ban = In this game, only a declared target is measured.
dread-not-on-offer = That piece cannot be chosen now. Choose among { $among }.
dread-not-an-enemy = { $target } is not an enemy of { $piece } on the mat.
dread-wrong-card = That is not a card that can be drawn now.
dread-no-such-order = This ship has no such order.
dread-no-such-status = That card is not in play there.
dread-no-full-speed = With the wind ahead, “{ $order }” cannot be given.
dread-nothing-to-repair = { $piece } has nothing to repair.
dread-nothing-to-launch = { $piece } has no escort aboard.
dread-no-manoeuvre = { $piece } cannot try a desperate manoeuvre now.
dread-no-anchor = { $piece } cannot anchor: only a ship that is not on fire can.
dread-move-first = { $piece } must end its move before it fires.
dread-settle-first = Settle the close call first.
dread-cannot-dock = { $piece } cannot dock with that ship.
dread-already-afloat = { $piece } is already on the mat.
dread-bad-value = { $stat } cannot be { $value }.
dread-why-border = It touches the border, and so flees.
dread-why-touches = It ends in contact with { $other }.
dread-why-reaches = { dread-why-touches }
dread-why-anchorage = It is near enough to land to anchor.
dread-if-wind = { $attitude ->
    [astern] Legal if the wind was astern, which is too close to call.
    [ahead] Legal if the wind was ahead, which is too close to call.
   *[abeam] Legal if the wind was abeam, which is too close to call.
}
dread-boarding-if = If { $piece } boarded { $other }
dread-not-under-sail = { $piece } is not a sailing ship in its activation.
dread-move-held = { $held ->
    [locked] It is locked.
    [aground] It is aground.
   *[anchored] It is at anchor.
}
dread-too-late-for-order = { $piece } cannot be given an order now.
