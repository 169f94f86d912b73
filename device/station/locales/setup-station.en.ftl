setup-no-picture = The camera gives no picture.
setup-survey-failed = The survey failed, and nothing was saved. Start it again; the box’s log has the details.
setup-survey-gave-up = The sheet was not seen in a new place for some minutes, so the survey has stopped. Start it again.
setup-survey-table-changed = The mat or its references were changed during the survey. Start it again.
setup-marker-twice = Marker { $id } is on the mat twice. Take one off.
setup-ruler-lay = { $count ->
    [0] The camera sees no spare marker. Lay both on the mat, with your hands clear.
    [one] The camera sees only one spare marker. Lay the other, with your hands clear.
   *[other] Lay both spare markers on the mat.
}
setup-ruler-too-near = Markers { $first } and { $second } are too close for a fair test. Lay them at least { $least } apart, and take the survey sheet away.
setup-card-unlike = This card’s markers do not lie like those of { $name }, so the box cannot tell where the base would stand. Print the piece’s own card.
setup-card-none = There is no marker in the circle.
setup-card-several = The circle holds more than one card, with markers { $ids }. Leave only one.
setup-card-part = { $name } has { $due } markers, and the circle shows { $count }. Lay the whole card in it, with your hands clear.
