camera-unknown-dictionary = OpenCV has no marker dictionary called { $name }. Did you mean { $nearest }?
camera-unknown-id = { $name } has no marker { $id }: its ids run from 0 to { $last }.
camera-table-lacks-references = The camera needs at least { $least } references, and the table file lists { $count }.
camera-too-few-references = Too few references are in the picture: { $seen }, where { $least } are needed. Missing: { $missing }. Lay or uncover them, or aim the camera at the whole mat.
camera-references-in-line = The references in the picture all lie in a line. Uncover one on another side of the mat.
camera-references-muddled = The references do not lie as the table file says. Check each one’s number and place.
camera-references-astray = The references lie up to { $by } from their stated places, so measurements are less sure. Lay them again, or run a survey.
camera-reference-knocked = Reference { $id } is { $by } out of place and has been left out. Put it back.
camera-references-relaid = The references have moved since the survey, so only its lens is used and measurements are less sure. Survey again: two or three positions of the sheet will do.
camera-other-lens = The survey does not fit this picture and is not being used. Survey again.
camera-other-resolution = The survey was made from pictures of { $then } pixels, and cannot be scaled to this one of { $now }. Use the same camera setting, or survey again.
camera-height-needed = { $name } has a raised marker, so the camera’s height is needed. Give height_mm under [camera] in the table file, or use a calibration.
camera-height-unknown = The camera’s height is not well known, so raised markers are less sure. Measure from the mat to the lens, and give it as the camera’s height.
camera-height-disagrees = The picture does not fit a camera { $height } above the mat, so that height is not being used. Measure it again.
camera-mirrored = The picture is mirrored, so no marker can be read. Turn off mirroring in the camera’s settings.
camera-too-dark = There is too little light. Add a lamp to one side of the table.
camera-soft-focus = The picture is out of focus. Focus the camera on the mat, and wipe its lens.
camera-glare = Glare on the mat can hide markers. Move the lamp to one side, or shade it.
camera-markers-too-small = Markers of { $size } are too small for this camera. Print them at { $needed } or more, or lower the camera.
camera-marker-doubled = A marker of { $name } appears where it cannot be. Take any spare card off the table.
camera-marker-wrong-size = Marker { $id } measures { $seen }, but that of { $name } should lie level and measure { $due }, so it is ignored. Check its size and height.
camera-markers-doubled = Markers of { $names } appear where they cannot be. Take any spare cards off the table.
camera-markers-wrong-size = The markers of { $names } are ignored: marker { $id }, for one, measures { $seen }, but should lie level and measure { $due }. Check their height, and that they were printed at 100%.
camera-other-pieces = { $count } others
camera-cards-scaled = { $count ->
    [one] The card of { $names } was printed at about { $percent }% of full size. That is allowed for, but print it again at 100% when you can.
   *[other] The cards of { $names } were printed at about { $percent }% of full size. That is allowed for, but print them again at 100% when you can.
}
camera-cards-raised = The cards lie about { $by } higher than the references, or were printed slightly large, so ranges are less sure. Lay the references level with the cards, or give the markers their height.
camera-tabs-curled = Tabs have curled on { $names }, so measurements are less sure. Press them flat.
camera-flags-lean = { $count ->
    [one] The flag of { $names } leans. Set it level: if its mast leans too, the piece is not where it seems.
   *[other] The flags of { $names } lean. Set them level: if a mast leans too, its piece is not where it seems.
}
camera-quivers = The camera is shaking, so measurements are less sure. Stiffen its stand, or keep it off the table and away from fans.
camera-zoomed = The zoom or focus has changed since the survey, so measurements are less sure. Lock the focus, and survey again. If instead you raised or lowered the camera, give its new height.
camera-references-knocked = These references are out of place and have been left out: { $ids }. Put them back.
camera-references-must-stay = This mat has too little pattern to steer by, so the references must stay on it.
camera-pattern-lost = The camera can no longer steer by the mat’s pattern. If the mat is lit and uncovered, lay the references again.
