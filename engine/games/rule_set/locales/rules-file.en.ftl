## Faults in a rule set

rules-bad-figure = “{ $value }” is neither a number nor the name of a value.
rules-figure-too-large = A figure can be at most { $most }.
rules-bad-change = “{ $value }” is not a change. Write one such as +1, -2, x2, =3, half, half down, at most 2 or at least 1.
rules-unknown-name = { $count ->
    [0] “{ $name }” is not known here, and nothing of its kind is listed.
   *[other] “{ $name }” is not known here. There { $count ->
        [one] is
       *[other] are
    } { $known }.
}
rules-no-track = No value is a track, so nothing can take damage. Give one of them “track = true”.
rules-name-taken = Conditions already use “{ $name }” for something else. Choose another name.
rules-name-twice = “{ $name }” is used twice.
rules-nothing-to-do = No phase lets a ship move or fire.
rules-needs-wind = That order goes by the wind, and these rules have no [wind].
rules-plot-needs-templates = Only templates can be plotted. Under [move], write by = "template".
rules-cannot-fire-while-moving = Firing on the way needs a phase that both moves and fires, and a move that is not by template.
rules-later-threshold = A threshold can name only those above it, and “{ $name }” is not.
rules-template-shape = A template has either a length, or a radius and an angle.
rules-last-sail = The last point of sail must reach 180°, so that every heading has one.
rules-arc-from-side = A corridor, or an arc from the corners, faces the bow, the stern, port or starboard, and opens by less than 180°.
rules-reach-or-bands = A weapon needs either a reach or bands, and not both.
rules-bad-instead = “{ $name }” must have no “instead_of” of its own, and the same “each_arc” as this weapon.
rules-to-hit-adds = “to_hit” can only be added to or taken from, as in +1. To set the number, change “needs”.
rules-needs-save = This changes the save, and [fire] has no save.
rules-table-shape = The cells must be { $rows ->
    [one] one list
   *[other] { $rows } lists
} of { $columns }: one list for each row, with a figure for each column.
rules-bad-track = The track “{ $track }” must start at a whole number, { $least } or more. Give it a “start”, or give this ship its own.
rules-needs-key = “{ $key }” is needed here.
rules-unused-key = “{ $key }” has no meaning here. Take it out.
rules-not-rising = Each “{ $key }” must be greater than the one before it.
rules-changes-nothing = This modifier changes nothing. It can change { $keys }.
rules-in-both-fleets = { $name } is in both fleets.
rules-no-fleet = { $side } has no ships. Add a [[fleet]] to the rules, or pieces of that side to the table.
