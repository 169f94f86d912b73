story-report = Battle report
story-unfinished = The battle is not over.
story-tracks = Each piece’s track, and where it ended. Pieces that left the mat are struck through.
story-turn = { $turn ->
    [0] Setting up
   *[other] Turn { $turn }
}
story-picture = The camera’s picture, with the lines that decided the ruling.
story-recovery = The box needs attention
story-upload = The uploaded file
