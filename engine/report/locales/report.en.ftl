report-column = { $column ->
    [piece] Piece
    [side] Side
    [east] East, mm
    [north] North, mm
    [heading] Heading
    [within] Within
    [from] From
    [to] To
    [paces] Paces
    [cm] Centimetres
    [band] Band
    [contact] Contact
    [arc] Arc
    [enfilade] Enfilade
   *[sight] Sight
}
report-verdict = { $verdict ->
    [band-short] short
    [band-medium] medium
    [band-long] long
    [band-out] out
    [contact-true] yes
    [arc-bow] bow
    [arc-stern] stern
    [arc-port] port
    [arc-starboard] starboard
    [arc-split] split
    [arc-none] none
    [enfilade-bow] bow
    [enfilade-stern] stern
    [sight-clear] clear
    [sight-masked] masked
    [sight-blocked] blocked
   *[other] no
}
report-unseen = Not seen: { $names }.
report-no-terrain = No terrain was considered. An island or a wreck hides nothing until it is in the table file.
report-close-calls = A question mark shows a close call, with the likeliest ruling first. Settle it by tape or die.
report-strays = { $count ->
    [one] Marker { $ids } was ignored: it matches no piece.
   *[other] Markers { $ids } were ignored: they match no piece.
}
