queen-ask-set-up-aloud = Lay the start tile, and line up the boats.
queen-log-round-aloud = Round { WORD($round) }.
queen-log-round-aloud-terse = {""}
queen-ask-move-aloud = { $boat } to move.
queen-ask-move-aloud-terse = { $boat }.
queen-ask-lost-aloud = Put { $boat } down in view.
queen-ask-confirm-aloud = {""}
queen-ask-refused-aloud = Not there.
queen-cost-aloud = { $coal ->
    [0] Speed is { WORD($speed) }, using no coal.
    [1] Speed is { WORD($speed) }, using one point of coal.
   *[other] Speed is { WORD($speed) }, using { WORD($coal) } points of coal.
}
queen-log-moved-aloud = { queen-cost-aloud }
queen-boat-to-aloud = { $boat }
queen-effect-push-aloud = Pushes { $pushes }.
queen-effect-passenger-aloud = { queen-effect-passenger }
queen-effect-finish-aloud = { queen-effect-finish }
queen-effect-both-aloud = { queen-effect-both }
queen-doubt-rival-aloud = Check where { $boat } stands.
queen-doubt-askew-aloud = Straighten { $boat }.
queen-doubt-tile-aloud = The last tile is joined the wrong way.
queen-no-land-aloud = That runs aground.
queen-no-coal-aloud = It takes { WORD($needs) } coal, and you have { WORD($has) }.
queen-no-course-aloud = It is out of reach.
queen-ask-trapped-aloud = { $boat } must run aground.
queen-ask-step-aloud = { $left ->
    [1] One point left.
   *[other] { OPENING($left) } points left.
} Which way?
queen-ask-push-step-aloud = Push { $pushed } which way?
queen-ask-push-aloud = Choose the push.
queen-ask-last-turn-aloud = Which heading?
queen-ask-heading-aloud = { $boat } is pushed. Choose its heading.
queen-log-allowed-aloud = Allowed.
queen-log-passenger-aloud = { $aboard ->
    [1] One passenger aboard.
   *[other] { OPENING($aboard) } passengers aboard.
}
queen-log-finished-aloud = { $boat } finishes { $place ->
    [1] first
    [2] second
    [3] third
    [4] fourth
   *[5] fifth
}.
queen-log-out-aloud = { queen-log-out }
queen-ask-draw-aloud = Draw a tile.
queen-ask-tile-aloud = Roll, and lay a tile.
queen-ask-tile-reroll-aloud = { queen-ask-tile-aloud } { $way } would loop.
queen-ask-landing-aloud = Roll, and lay the landing.
queen-tile-laid-offered = { queen-tile-laid }.
queen-log-tile-aloud = { $laid }. { $passengers ->
    [0] {""}
    [1] One passenger.
   *[other] { OPENING($passengers) } passengers.
}
queen-log-landing-aloud = { queen-log-landing }
queen-log-landing-early-aloud = { $landing }
queen-log-limit-aloud = The last round is over.
queen-result-aloud = { $winner } wins.
queen-place-aloud = { $tile }
