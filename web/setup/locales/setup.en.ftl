setup-at = { $place }: { $cause }
setup-needed = “{ $field }” must be filled in.
setup-mat-first = Give the size of the mat first.
setup-game-first = Pick the game and the fleets first.
setup-mat-is = { $width } by { $depth }
setup-not-millimetres = This is in millimetres, and { $typed } mm is too small. For { $typed } cm, type { $cm }. For { $typed } inches, type { $inches }.
setup-references-resized = This mat needs references of { $size }. Print and lay them again.
setup-references-moved = The references go in new places on this mat. Lay them again.
setup-terrain-would-remove = The open game also has { $names }. Keep or remove?
setup-photo-clear = Nothing on the chart hides { $target }.
setup-photo-no-terrain = No terrain was considered. The box cannot see an island or a wreck until it is traced.
setup-photo-terrain = The only terrain considered is { $names }. Trace any other island or wreck.
setup-photo-not-found = Not found in the photo, and so not considered: { $names }.
setup-photo-first = Take a photo first.
setup-card-outgrown = The base of { $name } now covers a marker of the card that it is bound to. Tap it, go back to its fleet’s card, and print that.
setup-references-seen = { $seen } of { $due } in view
setup-terrain-count = { $count ->
    [one] One island or wreck
   *[other] { $count } islands and wrecks
}
setup-terrain-marker = { $count ->
    [0] There is no spare marker on the outline or beside it. Fix one flat to the piece, and take your hands away.
    [one] There is one spare marker by the outline.
   *[other] There are { $count } spare markers by the outline. Leave only its own.
}

setup-source-auto = Whichever is plugged in
setup-source-pi = The Pi camera
setup-source-usb = Any USB webcam
setup-source-webcam = USB webcam { $number }
setup-camera-unknown = “{ $source }” is not one of the cameras that can be chosen here.
setup-focus-locked = The focus is locked on the mat.
setup-focus-resurvey = The focus is locked on the mat. That alters the lens a little, so survey again.
setup-focus-by-hand = This camera has no focus motor. If the picture is soft, turn its lens by hand.

setup-ruler-agrees = The box agrees with the ruler to { $error }.
setup-ruler-disagrees = The box and the ruler differ by { $error }.
setup-ruler-figures = You read { $ruler }. The box measured { $measured }, give or take { $within }.
setup-ruler-mend-reading = So large a gap is usually a slip. Give the reading in millimetres, and check the size of the mat.
setup-ruler-mend-mat = Check the size of the mat and the place of each reference, or run the survey.
setup-ruler-mend-sheet = Measure the bar on the survey sheet. If it is not 200 mm, print it again at 100%. Then survey again.

setup-height-needed = { $name } has a raised marker, so the camera’s height is needed. Give it in the first step.
setup-card-seen = { $count ->
    [one] The camera sees marker { $ids }.
   *[other] The camera sees markers { $ids }.
}
setup-card-taken = Binding takes this card away from { $names }.
setup-card-single = A lone marker is taken to lie at the centre of the base. If the card has two, lay both in the circle.
setup-card-changed = Another card lies in the circle now. Look again, then bind it.

setup-no-such-kind = This game has no files of the kind “{ $kind }”.
setup-table-stays = The table file can be changed or replaced, but not deleted.
setup-file-changed = This file has been changed since you began. Saving would undo that change.
setup-file-exists = There is a file of that name already.
setup-sample = The sample
setup-overruled = { $name } is also in the table file, with a base of { $length } by { $width }. That base, hull and markers are measured, not the ones here.
setup-bound = { $count ->
    [0] { $name } has no markers in the table file, so the ones here are not used.
   *[other] { $lends ->
        [ids] { $name } is bound to the card numbered { $ids }, so the marker numbers here are not used.
       *[markers] { $name } is bound to the card numbered { $ids }, so the markers here are not used.
    }
}
setup-only-cards = Only bound to a card here: { $names }. To change a base or a hull, edit the fleet or the army.
setup-ids-shared = { $count ->
    [one] Marker { $ids } is also used by { $user }.
   *[other] Markers { $ids } are also used by { $user }.
} On the same table, only one piece can have each.
setup-user-file = “{ $file }”
setup-user-tokens = the game’s own tokens
setup-user-table = the table file
setup-renamed-card-kept = { $now } keeps the card that it had as { $was }.
setup-renamed-card-stays = The card of { $was } stays with the piece of that name in “{ $file }”. { $now } does not take it.
setup-renamed-name-taken = The table file already has a { $now }, so the card of { $was } was not moved.

setup-photo-busy = The box is busy with another file. Try again in a moment.
setup-photo-no-pieces = There are no pieces to look for. Pick the game and the fleets first.
setup-photo-needs-height = { $name } has a raised marker, so say how high over the mat the phone was.
