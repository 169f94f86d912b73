queen-ask-set-up-aloud = Posez la tuile de départ, et alignez les bateaux.
queen-log-round-aloud = Tour { WORD($round) }.
queen-log-round-aloud-terse = {""}
queen-ask-move-aloud = À { $boat } de jouer.
queen-ask-move-aloud-terse = { $boat }.
queen-ask-lost-aloud = Posez { $boat } bien en vue.
queen-ask-confirm-aloud = {""}
queen-ask-refused-aloud = Pas là.
queen-cost-aloud = { $coal ->
    [0] Vitesse { WORD($speed) }, sans charbon.
    [1] Vitesse { WORD($speed) }, coûte un charbon.
   *[other] Vitesse { WORD($speed) }, coûte { WORD($coal) } charbons.
}
queen-log-moved-aloud = { queen-cost-aloud }
queen-boat-to-aloud = { $boat }
queen-effect-push-aloud = Pousse { $pushes }.
queen-effect-passenger-aloud = { queen-effect-passenger }
queen-effect-finish-aloud = { queen-effect-finish }
queen-effect-both-aloud = { queen-effect-both }
queen-doubt-rival-aloud = Vérifiez la place de { $boat }.
queen-doubt-askew-aloud = Redressez { $boat }.
queen-doubt-tile-aloud = La dernière tuile est mal raccordée.
queen-no-land-aloud = C’est l’échouage.
queen-no-coal-aloud = Charbon : il en faut { WORD($needs) }, il en reste { WORD($has) }.
queen-no-course-aloud = C’est hors d’atteinte.
queen-ask-trapped-aloud = { $boat } va s’échouer.
queen-ask-step-aloud = Encore { WORD($left) }. Quelle direction ?
queen-ask-push-step-aloud = Où pousser { $pushed } ?
queen-ask-push-aloud = Choisissez la poussée.
queen-ask-last-turn-aloud = Quel cap ?
queen-ask-heading-aloud = { $boat } est poussé. Choisissez son cap.
queen-log-allowed-aloud = Accordé.
queen-log-passenger-aloud = { $aboard ->
    [1] Une passagère à bord.
   *[other] { OPENING($aboard) } passagères à bord.
}
queen-log-finished-aloud = { $boat } arrive { $place ->
    [1] premier
    [2] deuxième
    [3] troisième
    [4] quatrième
   *[5] cinquième
}.
queen-log-out-aloud = { queen-log-out }
queen-ask-draw-aloud = Piochez une tuile.
queen-ask-tile-aloud = Lancez le dé, et posez une tuile.
queen-ask-tile-reroll-aloud = { queen-ask-tile-aloud } { $way } ferait une boucle.
queen-ask-landing-aloud = Lancez le dé, et placez l’arrivée.
queen-tile-laid-offered = { queen-tile-laid }.
queen-log-tile-aloud = { $laid }. { $passengers ->
    [0] {""}
    [1] Une passagère.
   *[other] { OPENING($passengers) } passagères.
}
queen-log-landing-aloud = { queen-log-landing }
queen-log-landing-early-aloud = { $landing }
queen-log-limit-aloud = Le dernier tour est joué.
queen-result-aloud = { $winner } gagne.
queen-place-aloud = { $tile }
