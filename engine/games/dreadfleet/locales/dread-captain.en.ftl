dread-aim-monsters = Monsters
dread-aim-board = The odds favour boarding { $other }.
dread-aim-grapple = Grappling { $other }, to bar the way.
dread-aim-treasure = This takes the treasure.
dread-aim-for-treasure = Making for the treasure.
dread-aim-run = Running for the goal.
dread-aim-run-with-wind = Running for the goal, with the wind astern.
dread-aim-rake = Raking { $other } from { $end ->
    [stern] astern
   *[bow] ahead
}.
dread-aim-shot = This brings the guns to bear on { $other }.
dread-aim-safe-shot = A shot that { $other } can hardly return.
dread-aim-guns = This brings a gun to bear.
dread-aim-target = Hits on { $other } count for most.
dread-aim-save = Saving the first broadside for a better shot.
dread-aim-fight-on = The odds favour fighting on.
dread-aim-held = There is no getting under way.
dread-aim-evade = Keeping clear of the guns of { $other }.
dread-aim-close = Closing on { $other }.
dread-aim-close-with-wind = Closing on { $other }, with the wind astern.
dread-aim-next = This leaves the best next move.
dread-aim-no-room = There is no sea room for anything better.
dread-aim-repair = This damage is worth mending now.
dread-aim-launch = Another escort will be of use.
dread-aim-extra-shot = A shot this good is worth firing twice.
dread-aim-full-speed = More speed reaches a better place.
dread-aim-extra-turn = A sharper turn reaches a better place.
dread-aim-order = No other order would do more.
dread-aim-manoeuvre = Only a desperate manoeuvre gets clear.
dread-aim-lair = Within reach of the best prey.
dread-aim-deploy = The fleet takes its stations.
dread-aim-first = The enemy is within reach, so strike first.
dread-aim-second = The enemy is far off, so let them move first.
dread-aim-piece = { $piece } has the best opening.
