dispute-about-pair = { $matter ->
    [collision] the collision of { $piece } with { $other }
    [boarding] the boarding of { $other } by { $piece }
   *[shot] the shot from { $piece } at { $other }
}
dispute-about-piece = { $matter ->
    [boarding] the boarding by { $piece }
   *[collision] what { $piece } ran into
}
dispute-ask = The correction changes { $about }, but dice have been rolled. Take it back?
dispute-take-back = Take it back
dispute-what-stays = The move and the correction stay
dispute-let-stand = Let it stand
dispute-results = What came of it
dispute-would-go = This would be taken back
dispute-taken-back = Taken back
dispute-none-open = Nothing is waiting to be taken back. Overrule the ruling first, or use Undo.
dispute-log-again = The box rules again on { $about }.
dispute-log-disputed = That changes { $about }, for which dice have been rolled.
dispute-log-asked = That changes { $about }, for which dice have been rolled. { $seat } is asked whether to take it back.
dispute-not-yours = That is for { $seat } to say.
dispute-log-taken-back = The players take back { $about }, with all that came of it.
dispute-log-upheld = { $because ->
    [agreed] The players let { $about } stand as it was rolled.
    [unanswered] Play has moved on, so { $about } stands as it was rolled.
    [late] Play has moved on, so that does not change { $about }. Undo can go back to it.
   *[unchanged] That does not change { $about }.
}
dispute-log-lapsed = { $why ->
    [firer-docked] { $piece } has docked, so its shot at { $target } is lost.
    [firer-lost] { $piece } is out of the fight, so its shot at { $target } is lost.
    [target-lost] { $piece } does not fire at { $target }, which is out of the fight.
    [out-of-range] { $piece } does not fire at { $target }, which is out of range.
    [orders] { $piece } does not fire at { $target }: its orders are now to hold fire.
   *[moved-on] The shot from { $piece } at { $target } is dropped, since the players have moved play on.
}
dispute-label = { $range } · { $answers }
dispute-moved-since = They have moved since. What you say now is about where they stand now, and changes nothing that has been played.
dispute-ask-aloud = Take back { $about }?
dispute-log-again-aloud = Ruled again.
dispute-log-taken-back-aloud = Taken back.
dispute-log-upheld-aloud = { $because ->
    [late] Too late to change. It stands.
   *[agreed] It stands.
}
dispute-log-lapsed-aloud = { $piece } loses the shot at { $target }.
