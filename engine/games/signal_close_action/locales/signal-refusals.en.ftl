signal-not-now = That does not belong to this phase: { $phase }.
signal-out-of-action = { $ship } is out of the battle.
signal-not-your-ship = Another player commands { $ship }.
signal-not-your-step = It is not this player’s time to manoeuvre.
signal-orders-need-ship = Name the ship that the orders are for.
signal-all-rolled = Everyone has rolled for ability.
signal-box-is-rolling = The box is rolling the dice. Switch to your own dice first.
signal-no-tie = There is no tie to settle.
signal-needs-faces = Give each face of the { $dice }D6.
signal-between = Give a number from { $least } to { $most }.
signal-nothing-to-correct = That player has no roll or initiative to correct at present.
signal-result-first = Enter the result of the last shot first.
signal-target-first = A ship is taking aim. Choose her target, or hold fire.
signal-clear-first = First say whether { $ship } gets clear.
signal-nothing-to-clear = { $ship } has no attempt to make at getting clear.
signal-may-not-fire = { $why ->
    [orders] { $ship } was ordered to hold her fire.
   *[fired] { $ship } has finished firing this turn.
}
signal-not-an-enemy = { $ship } is not an enemy.
signal-no-shot-waiting = No shot is waiting for its result.
signal-not-this-boarding = That boarding is not the next one. The initiative boards first, and only a ship alongside.
signal-not-a-prize = { $ship } is not a prize on the mat.
signal-no-angle = The angle of { $ship } to the wind needs a wind, and the ship on the mat.
signal-wind-needs-direction = First say where the wind blows from.
signal-ship-twice = Two ships are called { $ship }.
signal-in-both-fleets = Both fleets have a ship called { $ship }. Choose another fleet, or rename her.
signal-no-such-flagship = The flagship, { $ship }, is not one of the fleet’s ships.
signal-too-few-ships = { $side } cannot give a ship to each of its { $players } players.
signal-ranges-out-of-order = The ranges must grow from short to long.
signal-angles-out-of-order = The angles must grow from close-hauled to astern.
signal-not-your-orders = You can take back only your own orders.
signal-not-aiming = { $ship } is not choosing a target.
