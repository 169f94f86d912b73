tray-more = { $dice ->
    [one] One more die.
   *[other] { OPENING($dice) } more dice.
}
tray-next = Now { $die }.
tray-which = Which is { $die }?
tray-too-many = { $extra ->
    [one] One die too many. Take one out, or roll again.
   *[other] { OPENING($extra) } dice too many. Take them out, or roll again.
}
tray-doubt = { $doubt ->
    [cocked] The die { $where } is cocked. Roll it again, or is it { $face }?
    [stacked] The die { $where } lies on another. Roll both again, or is it { $face }?
   *[unclear] Is the die { $where } { $face }?
}
tray-where = { $point ->
    [0] to the north
    [1] to the north-east
    [2] to the east
    [3] to the south-east
    [4] to the south
    [5] to the south-west
    [6] to the west
    [7] to the north-west
   *[other] in the middle
}
tray-face = a { WORD($face) }
tray-shows = It shows { $face }
tray-count = Count { $faces }
tray-same-faces = The same faces as before. Is that a new roll?
tray-refused = { $why } Roll again.
tray-stale = Those dice are no longer in question. Use Undo to go back to them.
tray-too-many-kinds = The box keeps { $most } kinds of dice. Forget one first.
tray-lost = The camera cannot find the tray. Put it in view, with its marker showing.
tray-cut-off = Part of the tray is out of the camera’s view. Move it nearer the mat.
tray-too-coarse = The camera is too coarse for dice of { $size } there. Use dice of { $least } or more, or lower the camera.
tray-name = Tray
tray-nothing-taught = Show the box at least one face first.
tray-early = Count the dice already rolled, or roll again?
