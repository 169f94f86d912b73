queen-ask-set-up-aloud = Posate la tessera di partenza, e allineate i battelli.
queen-log-round-aloud = Turno { WORD($round) }.
queen-log-round-aloud-terse = {""}
queen-ask-move-aloud = Tocca a { $boat }.
queen-ask-move-aloud-terse = { $boat }.
queen-ask-lost-aloud = Posa { $boat } bene in vista.
queen-ask-confirm-aloud = {""}
queen-ask-refused-aloud = Non lì.
queen-cost-aloud = { $coal ->
    [0] Velocità { WORD($speed) }, gratis.
    [1] Velocità { WORD($speed) }, costa un carbone.
   *[other] Velocità { WORD($speed) }, costa { WORD($coal) } carboni.
}
queen-log-moved-aloud = { queen-cost-aloud }
queen-boat-to-aloud = { $boat }
queen-effect-push-aloud = Spinge { $pushes }.
queen-effect-passenger-aloud = { queen-effect-passenger }
queen-effect-finish-aloud = { queen-effect-finish }
queen-effect-both-aloud = { queen-effect-both }
queen-doubt-rival-aloud = Controlla dov’è { $boat }.
queen-doubt-askew-aloud = Raddrizza { $boat }.
queen-doubt-tile-aloud = L’ultima tessera è unita male.
queen-no-land-aloud = Così si arena.
queen-no-coal-aloud = Carbone necessario: { WORD($needs) }. Rimasto: { WORD($has) }.
queen-no-course-aloud = È fuori portata.
queen-ask-trapped-aloud = { $boat } deve arenarsi.
queen-ask-step-aloud = Ancora { WORD($left) }. Da che parte?
queen-ask-push-step-aloud = Dove spingere { $pushed }?
queen-ask-push-aloud = Scegli la spinta.
queen-ask-last-turn-aloud = Quale rotta?
queen-ask-heading-aloud = { $boat } è spinto. Scegli la rotta.
queen-log-allowed-aloud = Concesso.
queen-log-passenger-aloud = { OPENING($aboard) } a bordo.
queen-log-finished-aloud = { $boat } arriva { $place ->
    [1] primo
    [2] secondo
    [3] terzo
    [4] quarto
   *[5] quinto
}.
queen-log-out-aloud = { queen-log-out }
queen-ask-draw-aloud = Pescate una tessera.
queen-ask-tile-aloud = Tirate il dado, e posate una tessera.
queen-ask-tile-reroll-aloud = { queen-ask-tile-aloud } { $way } chiuderebbe un anello.
queen-ask-landing-aloud = Tirate il dado, e posate l’approdo.
queen-tile-laid-offered = { queen-tile-laid }.
queen-log-tile-aloud = { $laid }. { $passengers ->
    [0] {""}
    [1] Un passeggero.
   *[other] { OPENING($passengers) } passeggeri.
}
queen-log-landing-aloud = { queen-log-landing }
queen-log-landing-early-aloud = { $landing }
queen-log-limit-aloud = L’ultimo turno è finito.
queen-result-aloud = Vince { $winner }.
queen-place-aloud = { $tile }
