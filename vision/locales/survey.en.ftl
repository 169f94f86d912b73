survey-lay-sheet = Lay the sheet flat in these parts of the mat: { $places }.
survey-south-west = south-west
survey-south = south
survey-south-east = south-east
survey-west = west
survey-middle = middle
survey-east = east
survey-north-west = north-west
survey-north = north
survey-north-east = north-east
survey-done = The survey is complete.
survey-quality = The survey is good to { $within } in any range up to 60 cm.
survey-print-scaled = The sheet was printed at { $percent }% of full size, so the scale comes from the references instead. Print it at 100% for a better survey.
survey-print-stretched = The sheet is stretched by { $percent }% one way, so the survey is less sure. Print it on another printer for a better one.
survey-started-again = A reference moved, so the survey has started again.
survey-no-sheet = Too little of the survey sheet is in the picture. Lay it on the mat, with your hands clear.
survey-hold-still = Let the sheet lie still for a moment.
survey-move-on = The sheet has been seen here already.
survey-not-flat = The sheet is not lying flat. Smooth it down, with nothing under it.
survey-other-size = This picture is not the same size as the earlier ones. Use one camera setting throughout.
survey-reference-on-sheet = These references have ids that the survey sheet also uses: { $ids }. Give them ids outside 76 to 99.
survey-nothing-yet = No picture has shown the survey sheet and the references together.
survey-file-damaged = This calibration is damaged. Survey again.
survey-photo-unused = { $photo } was not used. { $cause }
survey-photo-unusable = No photo could be used for the survey. { $photo }: { $cause }
survey-saved = { $positions ->
    [one] Saved { $file }, from one position of the sheet.
   *[other] Saved { $file }, from { $positions } positions of the sheet.
}
survey-would-overwrite = { $file } is one of the survey’s own inputs. Choose another name for the calibration.
