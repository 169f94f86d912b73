resume-size = { $width } by { $height }
resume-other-mat = This game’s mat is { $theirs }, and this table’s is { $ours }. Nothing is scaled: the game keeps its own edges, measured from this mat’s south-west corner.
resume-beyond = Beyond this mat, where the camera cannot follow: { $pieces }. They stay in the game. Move them on the chart, or play on a mat of the game’s size.
resume-markers-taken = This table already uses the markers of { $pieces }, so the camera cannot follow them. Bind other cards, or move them on the chart.
resume-no-table = No table is set up here, so the camera takes the references to lie as they did on the game’s mat of { $mat }. If they do not, every measurement is wrong: set up the table first.
