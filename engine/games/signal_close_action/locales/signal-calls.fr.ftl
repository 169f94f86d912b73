signal-compass-aloud = { $point ->
    [nne] nord-nord-est
    [ne] nord-est
    [ene] est-nord-est
    [e] est
    [ese] est-sud-est
    [se] sud-est
    [sse] sud-sud-est
    [s] sud
    [ssw] sud-sud-ouest
    [sw] sud-ouest
    [wsw] ouest-sud-ouest
    [w] ouest
    [wnw] ouest-nord-ouest
    [nw] nord-ouest
    [nnw] nord-nord-ouest
   *[n] nord
}
signal-log-wind-aloud = Vent de secteur { $point }.
signal-log-wind-strength-aloud = Vent de secteur { $point }, force { WORD($strength) }.
signal-ask-deploy-aloud = Les flottes sont-elles déployées ?
signal-ask-deploy-missing-aloud = Déployez les flottes.
signal-ask-deploy-unseen-aloud = { signal-ask-deploy-missing-aloud }
signal-log-turn-aloud = Tour { WORD($turn) }.
signal-ask-orders-aloud = { $seat }, vos ordres.
signal-ask-box-roll-aloud = Jet d’habileté.
signal-ask-roll-aloud = { $seat }, jet d’habileté.
signal-log-faces-aloud = { $seat } obtient { WORD($total) }.
signal-ask-tie-aloud = Égalité. Un dé : jusqu’à trois, { $first } commence.
signal-ask-tie-each-aloud = Égalité. Un dé chacun : { $tied }.
signal-log-initiative-aloud = { signal-log-initiative }
signal-log-initiative-aloud-terse = {""}
signal-log-initiative-given-aloud = { signal-log-initiative }
signal-ask-manoeuvre-aloud = À { $seat } de jouer.
signal-call-sailed = { $ship } : { $distance }.{ $answers ->
    [1] {" "}{ $attitude }.
   *[other] {""}
}
signal-ship-fires-offered = { $ship } peut tirer.
signal-ask-attitude-aloud = Cas limite pour { $ship } : { $first }, ou { $second } ?
signal-log-attitude-aloud = { $attitude }.
signal-log-attitude-rolled-aloud = Le dé tranche : { $attitude }.
signal-ask-target-aloud = { $ship } : quelle cible ?
signal-log-cannot-bear-aloud = { signal-log-cannot-bear }
signal-ask-result-aloud = Sur { $target } : { $shot }. Habileté { WORD($ability) }. Résultat ?
signal-shot-aloud = { $rake ->
    [bow] { signal-shot }
    [stern] { signal-shot }
   *[none] { $range }
}
signal-ask-fouled-aloud = { $ship } heurte { $other }. Accrochés ?
signal-ask-clear-aloud = { $ship } se dégage-t-il ? Habileté { WORD($ability) }.
signal-log-held-aloud = { $ship } ne bouge pas.
signal-ask-boarding-aloud = { $kind ->
    [melee] { $ship } combat à bord de { $target }.
   *[first] { $ship } peut aborder { $target }.
} Habileté { WORD($ability) }. Score ?
signal-log-boarded-aloud = { $outcome ->
    [captured] {""}
    [goes-on] La mêlée continue.
   *[repelled] Repoussés.
}
signal-log-fate-aloud = { signal-log-fate }
signal-log-breaks-aloud = { $ship } cède.
signal-ask-morale-aloud = Testez le moral.
signal-ask-verdict-aloud = Le dernier tour est joué. Qui gagne ?
signal-victory-aloud = { $side } gagne.
