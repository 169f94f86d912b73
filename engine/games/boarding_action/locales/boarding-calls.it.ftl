boarding-ask-deck-roll-aloud = Un dado a testa, per scegliere il ponte.
boarding-ask-first-roll-aloud = Un dado a testa, per il primo turno.
boarding-log-roll-off-aloud = { $winner ->
    [red] Rosso vince il tiro.
    [blue] Blu vince il tiro.
   *[none] Parità.
}
boarding-log-deck-aloud = { boarding-log-deck }
boarding-log-deck-aloud-terse = {""}
boarding-ask-deploy-aloud = { $side } schiera.
boarding-ask-scouts-aloud = { $side } schiera gli esploratori.
boarding-deploy-offered = { $unit }: { $detail }
boarding-unseen-aloud = Non in vista.
boarding-ask-vanguard-aloud = L’avanguardia di { $side } può muovere di { $most }.
boarding-finding-aloud = { $title }: { $verdict }
boarding-crossed-aloud = { $test ->
    [none] Oltre la murata, senza test.
    [unless-flying] Oltre la murata. Test, se non in volo.
   *[due] Oltre la murata. Test di terreno pericoloso.
}
boarding-crossed-far-aloud = { boarding-crossed-far }
boarding-astride-aloud = { $outcome ->
    [stubborn] A cavallo, ma caparbia.
    [close] Forse a cavallo della murata.
   *[shaky] A cavallo della murata: non risoluta.
}
boarding-ask-close-aloud = { $about }: { $verdict }
boarding-ask-breach-aloud = { $unit }: { $matter ->
    [zone] Fuori dalla sua zona.
    [vanguard] Troppo lontano.
   *[edge] Al bordo: inseguimento o fuga?
}
boarding-log-ruled-aloud = { $about }: { $answer }
boarding-log-diced-aloud = Il dado decide. { boarding-log-ruled-aloud }
boarding-log-cannonade-aloud = Comincia il cannoneggiamento.
boarding-ask-firer-aloud = { $side } tira.
boarding-aim-offered = { $unit }?
boarding-ask-target-aloud = { $unit }{ $aim ->
    [ballistic_skill] , con meno uno.
    [scatter] : anche un centro devia.
   *[no_roll] .
}
boarding-fire-offered = Su { $target }? { $detail }
boarding-at-range-aloud = { $state ->
    [close] Gittata dubbia.
    [no] Fuori tiro.
   *[yes] { $range }.
}
boarding-ask-strike-aloud = { $roll ->
    [hit] Per colpire, è uscito un uno?
   *[wound] Per ferire, è uscito un sei?
}
boarding-log-hull-hits-aloud = { $hits ->
    [0] Lo scafo è intatto.
   *[other] Lo scafo è colpito.
}
boarding-log-shot-dice-aloud = { $outcome }
boarding-ask-wounds-aloud = { $dice ->
    [1] Tira un dado per le ferite.
   *[other] Tira { WORD($dice) } dadi per le ferite.
}
boarding-log-flotation-aloud = { $left ->
    [0] Galleggiamento esaurito.
   *[other] Galleggiamento rimasto: { WORD($left) }.
}
boarding-log-flotation-set-aloud = Galleggiamento: { WORD($left) }.
boarding-log-phase-aloud = { $phase ->
    [movement] Turno { WORD($turn) }.
   *[other] {""}
}
boarding-ask-phase-aloud = { $phase ->
    [cannonade] I cannoni tacciono. Perdite?
    [movement] Muove { $side }.
    [magic] Magia.
    [shooting] Tiro.
   *[combat] Corpo a corpo.
}
boarding-ask-sinking-aloud = Si affonda! È l’ultima fase.
boarding-log-fate-aloud = { $fate ->
    [destroyed] { $unit }: unità distrutta. { $enemy } segna { WORD($points) }.
    [away] { $unit }: fuori dal tavolo.
   *[fighting] { $unit }: di nuovo in campo.
}
boarding-log-captured-aloud = { $enemy } cattura uno stendardo.
boarding-log-ended-aloud = { $outcome }
boarding-log-overturned-aloud = { boarding-log-overturned }
boarding-log-rescored-aloud = { $outcome }
boarding-won-aloud = { $winner } vince, { WORD($most) } contro { WORD($least) }.
boarding-won-on-general-aloud = Parità di punti. Vince { $winner }: { $loser } ha perso il generale.
boarding-drawn-aloud = Pareggio.
