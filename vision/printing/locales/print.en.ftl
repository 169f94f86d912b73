print-page = Weathergage, page { $number }
print-check-bar = This bar must measure { $length } mm. If it does not, print again at 100% or “Actual size”.
print-cross-bar = This bar must measure { $length } mm.
print-references-title = Reference markers
print-references-how = Cut on the grey lines. Lay each marker flat with its arrow to the north, and measure to its centre, in line with the ticks. Tape it down by the corners: shiny tape over the pattern causes glare.
print-reference = Reference { $id }: { $east } from the west edge, { $north } from the south edge.
print-plan = The mat, { $width } by { $height }, drawn small
print-survey-title = Survey sheet
print-survey-how = Do not cut or fold this sheet. Keep it flat on the mat while you slide it about.
print-cards-title = Cards for the pieces
print-cards-how = Print on matt card and cut on the thin solid lines. Stand the base on its outline with the bow towards the arrow; a dab of putty holds it. Where a marker lies inside the outline, the card goes on top of the piece.
print-card = { $count ->
    [one] { $name }, marker { $ids }
   *[other] { $name }, markers { $ids }
}
print-labels-title = Labels for large pieces
print-labels-how = These pieces are larger than a page. Cut on the thin solid lines, and lay each label’s black line along the edge of its piece, with the arrow towards the bow. Check its centre against the distances under it.
print-label = { $name }, marker { $id }: { $along } and { $across } from the piece’s centre.
print-flags-title = Mast flags and raised markers
print-flags-how = Fix each marker level and face up, with the arrow towards the bow, then fold or cut off the arrow’s tab. Measure its height with care: an error there moves the piece.
print-flag = { $name }, marker { $id }: { $height } above the mat, { $along } and { $across } from the base’s centre.
print-forward = { $length } forward
print-astern = { $length } astern
print-to-port = { $length } to port
print-to-starboard = { $length } to starboard
print-spares-title = Spare markers
print-spares-how = For a wind gauge, terrain, treasure or any new piece. Each is { $size } wide. Give the piece that size and the number on the tab; the arrow points to its bow.
print-wind-title = Wind marks
print-wind-how = The red die gives the tens and the white die the units. Cut out the labels and lay each at its place, with the arrow touching the edge of the mat.
print-wind-place = { $edge ->
    [north] North edge, { $along } from the west
    [south] South edge, { $along } from the west
    [west] West edge, { $along } from the south
   *[east] East edge, { $along } from the south
}
print-address-title = Join this table
print-address-how = Connect your phone to the same Wi-Fi as the box, then scan the code or type the address.
print-advice-height = { $camera }: hang the lens at least { $height } above the middle of the mat, with the picture’s long side along the mat’s.
print-advice-markers = From { $height }, markers of { $advised } or more read well. Below { $least } they may be missed.
print-advice-too-low = The table file puts the camera at { $stated }, from where the edges of the mat may be out of view.
print-advice-too-high = That is higher above a table than most ceilings allow. A wide-angle camera can hang lower.
print-advice-small-references = Make the reference markers at least { $advised } wide.
print-advice-small-markers = These pieces have markers too small for this camera: { $names }.
print-marker-too-large = Marker { $id } is { $size } wide, and does not fit a page with its white border.
print-too-many-spares = { $dictionary } has only { $free } unused markers.
print-bad-address = “{ $address }” is not a web address of up to { $most } characters, such as http://weathergage.local.
print-nothing = There is nothing to print. Cards need pieces with markers, flags need raised markers, and a QR code needs an address.
print-table-or-mat = Give either --table FILE or --mat WIDTH HEIGHT.
print-not-pdf = { $source }: the name of the file to write must end in .pdf.
print-written = Wrote { $source }. Print it at 100%, and measure the bars on each page.
print-tray-title = The tray’s marker
print-tray-how = Cut it out and tape it under the lid, so that the marker lies flat on the table outside. The long line goes under the top wall, and the short one at that wall’s middle.
print-tray-under = This part goes under the lid.
