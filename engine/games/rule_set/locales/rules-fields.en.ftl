## Choosing the game

rules-kind-rules = Rule sets
rules-field-rules = Rule set
rules-field-red-fleet = Red fleet
rules-field-red-fleet-help = With none chosen, Red takes the first fleet and Blue the second.
rules-field-blue-fleet = Blue fleet
rules-field-mode = Way to play
rules-field-mode-help = Light only calls each shot. Full also takes the dice and keeps the damage.
rules-value-light = Light
rules-value-full = Full
rules-field-options-dice = Dice, in Full mode
rules-value-own = Our own
rules-value-box = The box rolls
rules-field-last-turn = Last turn, in place of the rule set’s
rules-field-wind-from = Wind, in place of the rule set’s
rules-field-ready-deployed = Start with the fleets in their usual places

## The game and its turn

rules-field-about = About it
rules-field-about-help = A line or two that players see during a game.
rules-field-unit = Lengths are in
rules-value-inches = Inches
rules-value-cm = Centimetres
rules-value-mm = Millimetres
rules-value-paces = Paces
rules-field-turns = Last turn
rules-field-turns-help = With none, the game goes on until it is won.
rules-field-first = Who goes first
rules-value-roll-off = Roll off each turn
rules-value-take-turns = Roll off once, then take turns
rules-value-red = Always Red
rules-value-blue = Always Blue
rules-field-phase = Phases
rules-field-phase-help = The parts of a turn, in order.
rules-field-does = In it, ships
rules-value-move-and-fire = Move and fire
rules-value-move = Move
rules-value-fire = Fire
rules-value-plot = Choose templates in secret
rules-value-remind = Do something by hand
rules-field-order = Who acts
rules-value-alternate = Sides alternate
rules-value-by-side = One side, then the other
rules-value-upwind-first = Upwind first
rules-value-downwind-first = Downwind first
rules-value-lowest-first = Lowest rating first
rules-value-highest-first = Highest rating first
rules-value-by-lot = By lot
rules-value-order-any = As the players like
rules-field-rating = The rating is
rules-field-only-if = Only for a ship if
rules-field-fire-while-moving = A ship may stop, fire and move on
rules-field-simultaneous = Damage counts only when the phase is over

## Wind

rules-field-wind = Wind
rules-field-from = It starts from the
rules-value-north = North
rules-value-north-east = North-east
rules-value-east = East
rules-value-south-east = South-east
rules-value-south = South
rules-value-south-west = South-west
rules-value-west = West
rules-value-north-west = North-west
rules-field-sail = Points of sail
rules-field-sail-help = Nearest the wind first. The last must reach 180°.
rules-field-within = Degrees off the wind, up to
rules-field-shift = Wind shift
rules-field-shift-help = Rolled at the start of every turn but the first.
rules-field-die = Sides of the die
rules-field-backs = Anticlockwise on this or less
rules-field-veers = Clockwise on this or more
rules-field-wind-shift-by = By, in degrees

## Values

rules-field-rule-set-value = Ships’ values
rules-field-rule-set-value-help = Numbers that every ship has, such as Hull or Guns.
rules-field-ship-value-start = Usually
rules-field-track = Damage crosses it off
rules-field-ship-value-unit = Unit to show beside it

## Moves

rules-field-move = Moving
rules-field-move-rules-by = A ship moves by
rules-value-allowance = Allowance
rules-value-steps = Steps
rules-value-template = Template
rules-field-least = Shortest move
rules-field-most = Longest move
rules-field-move-rules-most = Longest move
rules-field-move-rules-most-help = A length, or a number of steps. A value’s name will do, such as Speed.
rules-field-roll = Dice added to the longest move
rules-field-roll-help = Such as 2D6.
rules-field-step = Length of a step
rules-field-run = Straight run before each turn
rules-field-turn = Sharpest turn, in degrees
rules-field-free-turns = Turns that need no run
rules-field-change = May differ from its last move by
rules-field-move-rules-start = Its last move, in the first turn
rules-field-template = Templates
rules-field-template-help = A straight has a length. A curve has a radius and an angle, and goes to either side.
rules-field-length = Length, if straight
rules-field-radius = Radius, if curved
rules-field-angle = Angle, in degrees
rules-field-then-about = It turns round at the end
rules-field-laid-from = A template is laid from the
rules-value-centre = Centre
rules-value-bow = Bow
rules-field-passes-over = Ships may pass over others and terrain
rules-field-lost-at-edge = A ship that touches the edge is lost
rules-field-tolerance-mm = A hand may be out by
rules-field-tolerance-deg = And, in degrees, by
rules-field-modifier = Modifiers
rules-field-modifier-help = Write a change as +1, -2, x2, =3, half, at most 2 or at least 1.
rules-field-when = When

## Arcs and weapons

rules-field-arc = Arcs
rules-field-arc-help = Weapons fire into them, and they tell which way a target faces you.
rules-value-sector = Wedge from a point
rules-value-corridor = Lane straight out from a side
rules-value-corners = Wedge from a side’s corners
rules-field-facing = Facing
rules-field-facing-help = Degrees clockwise from the bow: 90 is starboard, 180 astern and 270 port.
rules-field-arc-angle = Whole width, in degrees
rules-field-arc-at = It starts at the
rules-value-bridge = Bridge
rules-value-stern = Stern
rules-field-width = Width, if not the side’s
rules-field-weapon = Weapons
rules-field-weapon-arcs = Fires into
rules-field-weapon-arcs-help = With none, it fires all round.
rules-field-each-arc = Once into each arc, as broadsides do
rules-field-instead-of = Fired instead of
rules-field-instead-of-help = For a choice of shot or aim. Firing either uses up both.
rules-field-in-arc = The arc must hold
rules-value-in-arc-centre = The target’s centre
rules-value-in-arc-any = Any part of the target
rules-value-in-arc-most = Most of the target
rules-value-in-arc-all = All of the target
rules-field-range-from = Range is from the firer’s
rules-value-base = Base
rules-value-arc = Start of the arc
rules-field-range-to = To the target’s
rules-value-part-in-arc = Nearest part in arc
rules-field-reach = Longest range
rules-field-bands = Range bands
rules-field-bands-help = In place of one longest range. Nearest first.
rules-field-to = Out to
rules-field-dice = Dice
rules-field-needs = Number needed
rules-field-damage = Damage
rules-field-weapon-damage = Damage for each hit
rules-field-weapon-damage-help = A number, a value, or dice such as D3.
rules-field-weapon-damages = Damages, if not the usual

## Firing

rules-field-fire = Firing
rules-field-low = Low rolls succeed
rules-field-sight = Line of sight
rules-value-sight-hulls = Between hulls: clear, masked or blocked
rules-value-centres = One line between the centres
rules-value-ignored = Ignored
rules-field-ships-mask = Ships get in the way
rules-field-through-obstacles = Blocked sight does not stop a shot
rules-field-damages = Damage goes to
rules-field-damages-help = With none, the first track. Each takes what the one before has no room for. A ship is lost when the last is gone.
rules-field-hits-per-damage = Hits needed to do the damage once
rules-field-save = Save
rules-field-save-help = The target rolls, and each success cancels a hit.
rules-field-save-dice = Dice to save
rules-field-save-dice-help = Left empty, nothing changes: a save usually has one die for each hit.
rules-field-save-needs = Number to save
rules-field-save-die = Sides of the die, if they differ
rules-field-ban = No shot allowed
rules-field-because = Reason to give
rules-field-table = Tables
rules-field-table-help = The box reads the cell in the first row and the first column that hold.
rules-field-gives = It gives
rules-value-dice = Dice
rules-value-needs = Number needed
rules-value-damage = Damage
rules-value-save-dice = Dice to save
rules-value-save-needs = Number to save
rules-field-adds = The cell is added to it
rules-field-rows = Rows
rules-field-columns = Columns
rules-field-cells = Cells
rules-field-to-hit = To hit (plus is easier)
rules-field-natural = Special faces
rules-field-natural-help = What one face of the die does, whatever is needed.
rules-field-face = Face
rules-field-always = It always
rules-value-hits = Hits
rules-value-misses = Misses
rules-field-extra-hits = Extra hits
rules-field-costs = Costs a point, with no save, of
rules-field-reminder = Reminder

## What happens to ships

rules-field-threshold = Thresholds
rules-field-threshold-help = States such as Crippled. The box calls them, and conditions can name them.
rules-field-removes = The ship is lost
rules-field-rule-set-reminder = Reminders
rules-field-rule-set-reminder-help = For whatever you play by hand.
rules-field-at = At
rules-value-turn-start = Start of a turn
rules-value-phase-start = Start of a phase
rules-value-activation = Start of a ship’s go
rules-value-after-move = End of a move
rules-value-collision = Collision
rules-value-hit = Damage from a shot
rules-value-turn-end = End of a turn
rules-field-text = The box says
rules-field-waits = It waits for a press
rules-field-adjustment = Adjustments
rules-field-adjustment-help = A value that changes by itself, as shields recharge.
rules-field-adjustment-value = Value
rules-field-adjustment-by = Changes by
rules-field-adjustment-by-help = Such as 1, -1 or -D3.
rules-field-victory = Victory
rules-field-score = A side scores
rules-field-score-help = “ships” is one for each enemy lost, and “damage” one for each point done. Or name a value, such as Points.
rules-field-victory-at = Score that ends the game

## Classes and fleets

rules-field-rule-set-class = Classes of ship
rules-field-bridge-mm = Bridge, ahead of the centre
rules-field-values = Its own values
rules-field-values-help = Only those that differ from the usual.
rules-field-traits = Traits
rules-field-traits-help = Words that conditions can name, such as oars.
rules-field-ship-class-weapons = Carries
rules-field-note = Note for its card
rules-field-fleet = Fleets
rules-field-ships = Ships
rules-field-ship-class = Class
rules-field-ship-markers = Markers
rules-field-ship-markers-help = The one astern of its base, then the one ahead.
