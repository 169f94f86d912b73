backup-is-not-one = { $source } is not a backup of a box. To bring in one exported game, use Import among the saved games.
backup-not-whole = { $source } is cut short or damaged. Download it again, or choose an older backup.
backup-too-many = { $source } holds more files than the limit of { $most }.
backup-no-room = The box’s card needs { $megabytes } MB more room for this backup.
backup-interrupted = Not all of the file reached the box. Choose it again.
backup-busy = A backup is being restored already. Wait until that is done.
backup-unchanged = Nothing on the box was changed.
backup-in-part = Only part of the backup was restored. Restore it again to finish: no game is added twice.
backup-restored = { $count ->
    [0] The backup is restored.
    [one] The backup is restored, with one game.
   *[other] The backup is restored, with { $count } games.
}
backup-already-here = { $count ->
    [one] One game was on the box already.
   *[other] { $count } games were on the box already.
}
backup-kept = The files that it replaced are kept on the box, in “{ $folder }”.
backup-was-unreadable = { $name } could not be read when the backup was made.
backup-by-hand = The backup names a file as its camera, or a sound device of its own. Those can only be set by editing box.toml.
backup-stops-early = “{ $title }” had orders that were still hidden. It goes back to before they were given, in turn { $turn }: give them again, and play on from there.
backup-other-game-open = The open game has not changed. The backup’s is under Games, in the menu.
