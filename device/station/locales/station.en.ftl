station-in-use = Another Weathergage is already using { $path }. Stop it first, or give another folder with --data.
station-frame-failed = The last picture could not be read. The box is trying again.
station-simulated = A simulated camera
station-damaged = The file of saved games was damaged. It has been set aside in { $path }, untouched.
station-cannot-mend = The file of saved games is damaged, and cannot be replaced. { $cause }
station-copy-on-offer = { $games ->
    [one] A good copy holds one game, up to turn { $turn }.
   *[other] A good copy holds { $games } games, the latest up to turn { $turn }.
}
station-no-copy = There is no good copy to go back to.
station-restore = Restore the copy
station-restore-keeps = It may lack the last few steps. Restoring it removes no game. Until you do, the box offers it at every start.
station-not-now = Not now
station-no-good-step = It has no earlier step to go back to. You can delete it under Games, in the menu.
station-rewind = Go back to its last good step
station-rewind-keeps = The later entries stay in the log, as undone.
station-carry-on = Carry on without it
station-file-passed-over = The box started without this file, and has not changed it.
station-file-read-in-part = The box uses the settings that it could read, and the usual ones for the rest. It has not changed the file.
station-no-such-remedy = That remedy is no longer on offer.
station-zip-not-a-game = { $source } is a zip file, but holds no whole “game.json”. Nothing was imported.
station-zip-too-many = { $source } holds too many files: the limit is { $most } pictures. Nothing was imported.
station-mended = It has been mended from the spare copies, and nothing was lost.
station-mended-in-part = It has been mended from the spare copies, but they did not hold everything. Check the last few steps of your latest game.
station-understood = Understood
station-disk-full = The box’s card is full. To make room, delete an old game under Games, in the menu.
station-disk-read-only = The box’s card cannot be written to, which often means that it is wearing out. Download a backup under Set up, and move to a new card.
station-see-the-page = The box needs its owner. Look at the page on your phone.
station-cannot-keep = { $what ->
    [games] The saved games cannot be opened, so no game can be played.
    [changes] The box shows what it can read of the saved games, but can save nothing. Download a backup under Set up, and move to a new card.
    [phones] Phones must join again, and will be forgotten when the box stops.
   *[disk] Nothing can be saved just now. Saved games can still be read.
}
