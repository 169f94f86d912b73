boarding-log-die = { $bonus ->
    [0] { $die }
   *[other] { $die } + { $bonus }
}
boarding-log-roll-off = { $winner ->
    [red] Rosso vince il tiro contrapposto, { $red } contro { $blue }.
    [blue] Blu vince il tiro contrapposto, { $blue } contro { $red }.
   *[none] Tiro contrapposto pari, { $red } contro { $blue }: si tira di nuovo.
}
boarding-log-deck = { $compass ->
    [north] { $side } prende il ponte nord.
    [east] { $side } prende il ponte est.
    [south] { $side } prende il ponte sud.
   *[west] { $side } prende il ponte ovest.
}
boarding-log-deployed = { $how ->
    [unseen] { $side } schiera { $unit }, senza che la fotocamera veda.
   *[seen] { $side } schiera { $unit }.
}
boarding-log-vanguard = L’avanguardia di { $side } è in posizione.
boarding-log-cannonade = { $side } ha il primo turno e apre il cannoneggiamento.
boarding-log-phase = { $phase ->
    [movement] Turno { $turn }: movimento di { $side }.
    [magic] Turno { $turn }: magia di { $side }.
    [shooting] Turno { $turn }: tiro di { $side }.
   *[combat] Turno { $turn }: corpo a corpo di { $side }.
}
boarding-log-gone-to = I giocatori cambiano fase. { $phase }
boarding-log-queried = L’arbitro ha una domanda su { $unit }.
boarding-log-ruled = I giocatori decidono su { $about }. { $answer }
boarding-log-diced = La scatola ottiene { $die } per { $about }. { $answer }
boarding-log-put-right = { $matter ->
    [zone] { $unit }: si torna al posto lecito più vicino.
    [vanguard] { $unit }: il movimento d’avanguardia viene accorciato.
   *[edge] { $unit }: l’inseguimento si ferma prima del bordo.
}
boarding-log-aimed = Prossimo tiro: { $unit }.
boarding-log-fired = { $side } tira con { $unit } su { $target }.
boarding-log-held = { $unit }: nessun bersaglio in vista, quindi nessun tiro.
boarding-log-hull-hits = { $hits ->
    [0] Lo scafo è illeso.
    [one] Un attacco colpisce lo scafo.
   *[other] { $hits } attacchi colpiscono lo scafo.
}
boarding-log-shot-dice = Dadi di { $unit }: { $faces }. { $outcome }
boarding-log-wounds = Dadi per { $wounds } ferite: { $faces }.
boarding-log-flotation = { $left ->
    [0] Le navi perdono { $lost } di galleggiamento e affondano!
   *[other] Le navi perdono { $lost } di galleggiamento e scendono a { $left }.
}
boarding-log-flotation-set = I giocatori portano il galleggiamento a { $left }.
boarding-log-fate = { $fate ->
    [destroyed] { $enemy } distrugge { $unit } e segna { $points }.
    [away] All’inseguimento fuori dal tavolo: { $unit }.
   *[fighting] Di nuovo in battaglia: { $unit }.
}
boarding-log-captured = { $enemy } cattura lo stendardo di { $unit } e segna 1.
boarding-log-retaken = Lo stendardo di { $unit } non conta più come catturato.
boarding-log-extra = I giocatori correggono il punteggio di { $side } di { $points } in tutto.
boarding-log-ended = { $why ->
    [sunk] Le navi affondano e la lotta cessa. { $outcome }
    [turns] L’ultimo turno è finito. { $outcome }
   *[agreed] I giocatori concludono la battaglia. { $outcome }
}
boarding-log-overturned = Questo ribalta il risultato. { $outcome }
boarding-log-rescored = Questo cambia il punteggio finale. { $outcome }
