signal-compass-aloud = { $point ->
    [nne] nord-nord-est
    [ne] nord-est
    [ene] est-nord-est
    [e] est
    [ese] est-sud-est
    [se] sud-est
    [sse] sud-sud-est
    [s] sud
    [ssw] sud-sud-ovest
    [sw] sud-ovest
    [wsw] ovest-sud-ovest
    [w] ovest
    [wnw] ovest-nord-ovest
    [nw] nord-ovest
    [nnw] nord-nord-ovest
   *[n] nord
}
signal-log-wind-aloud = Vento da { $point }.
signal-log-wind-strength-aloud = Vento da { $point }, forza { WORD($strength) }.
signal-ask-deploy-aloud = Le flotte sono schierate?
signal-ask-deploy-missing-aloud = Schierate le flotte.
signal-ask-deploy-unseen-aloud = { signal-ask-deploy-missing-aloud }
signal-log-turn-aloud = Turno { WORD($turn) }.
signal-ask-orders-aloud = { $seat }, i tuoi ordini.
signal-ask-box-roll-aloud = Tiro di Abilità.
signal-ask-roll-aloud = { $seat }, tira per l’Abilità.
signal-log-faces-aloud = { $seat } ottiene { WORD($total) }.
signal-ask-tie-aloud = Parità. Un dado: fino a tre, comincia { $first }.
signal-ask-tie-each-aloud = Parità. Un dado a testa: { $tied }.
signal-log-initiative-aloud = { signal-log-initiative }
signal-log-initiative-aloud-terse = {""}
signal-log-initiative-given-aloud = { signal-log-initiative }
signal-ask-manoeuvre-aloud = Tocca a { $seat }.
signal-call-sailed = { $ship }: { $distance }.{ $answers ->
    [1] {" "}{ $attitude }.
   *[other] {""}
}
signal-ship-fires-offered = { $ship } può tirare.
signal-ask-attitude-aloud = Caso dubbio per { $ship }: { $first }, o { $second }?
signal-log-attitude-aloud = { $attitude }.
signal-log-attitude-rolled-aloud = Il dado decide: { $attitude }.
signal-ask-target-aloud = { $ship }: quale bersaglio?
signal-log-cannot-bear-aloud = { signal-log-cannot-bear }
signal-ask-result-aloud = Su { $target }: { $shot }. Abilità { WORD($ability) }. Risultato?
signal-shot-aloud = { $rake ->
    [bow] { signal-shot }
    [stern] { signal-shot }
   *[none] { $range }
}
signal-ask-fouled-aloud = { $ship } urta { $other }. Impigliate?
signal-ask-clear-aloud = { $ship } si libera? Abilità { WORD($ability) }.
signal-log-held-aloud = { $ship } non può muovere.
signal-ask-boarding-aloud = { $kind ->
    [melee] { $ship } combatte a bordo di { $target }.
   *[first] { $ship } può abbordare { $target }.
} Abilità { WORD($ability) }. Punteggio?
signal-log-boarded-aloud = { $outcome ->
    [captured] {""}
    [goes-on] La mischia continua.
   *[repelled] Respinti.
}
signal-log-fate-aloud = { signal-log-fate }
signal-log-breaks-aloud = { $ship } cede.
signal-ask-morale-aloud = Test del morale.
signal-ask-verdict-aloud = L’ultimo turno è finito. Chi vince?
signal-victory-aloud = Vince { $side }.
