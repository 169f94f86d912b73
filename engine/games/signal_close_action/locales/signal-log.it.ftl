signal-log-deployed = Le flotte sono schierate.
signal-log-turn = Comincia il turno { $turn }.
signal-log-secret-orders = Ordini segreti assegnati a { $ships }.
signal-log-sealed = { $seat } ha assegnato tutti gli ordini.
signal-log-total = { $seat } ottiene { $total } per l’Abilità.
signal-log-faces = { $seat } ottiene { $total } per l’Abilità: { $white } col dado bianco, più { $others }.
signal-log-tie = { $tied } sono in parità, e ottengono { $faces }.
signal-log-initiative = { $seat } vince l’Iniziativa.
signal-log-initiative-given = I giocatori danno l’Iniziativa a { $seat }.
signal-log-manoeuvred = { $seat } ha concluso la manovra.
signal-log-sailed = { $way ->
    [port] { $ship } muove di { $distance }, accostando di { $angle }° a sinistra.
    [starboard] { $ship } muove di { $distance }, accostando di { $angle }° a dritta.
   *[none] { $ship } muove di { $distance }.
}
signal-log-collided = { $ship } urta { $other }.
signal-log-fouled = { $ship } e { $other } sono impigliate.
signal-log-not-fouled = { $ship } e { $other } non sono impigliate.
signal-log-clear = { $ship } libera le vele e può muovere.
signal-log-held = { $ship } non riesce a liberare le vele e non muove in questo turno.
signal-log-runs-out = { $ship } mette i cannoni in batteria.
signal-log-cannot-bear = { $ship } non può tirare su { $target }.
signal-log-holds-fire = { $ship } non tira.
signal-log-fired = { $rake ->
    [bow] { $ship } prende { $target } d’infilata di prua, a { $range }.
    [stern] { $ship } prende { $target } d’infilata di poppa, a { $range }.
   *[none] { $ship } tira su { $target } a { $range }.
}
signal-log-fired-by-word = { $ship } tira su { $target }, secondo la misura dei giocatori.
signal-log-result-on-paper = L’effetto su { $ship } è letto sulla tabella dei giocatori.
signal-log-unharmed = { $ship } non subisce danni.
signal-log-damage = { $ship } subisce danni: { $hull } allo scafo e { $rigging } alla velatura.
signal-log-boarded = { $outcome ->
    [captured] { $ship } abborda { $target } e vince la mischia.
    [goes-on] { $ship } abborda { $target } e ottiene { $score }: la mischia continua.
   *[repelled] { $ship } abborda { $target }, ma l’abbordaggio è respinto.
}
signal-log-not-boarded = { $ship } non abborda { $target }.
signal-log-breaks = { $ship } sarà perduta a fine turno.
signal-log-fate = { $fate ->
    [struck] { $ship } ammaina la bandiera.
    [captured] { $ship } è catturata.
    [sunk] { $ship } affonda.
    [withdrawn] { $ship } lascia la battaglia.
   *[fighting] { $ship } è in combattimento.
}
signal-log-taken-off = { $ship } è tolta dal tappeto.
signal-log-figure = { $figure ->
    [hull_damage] I danni allo scafo di { $ship } passano a { $value }.
    [rigging_damage] I danni alla velatura di { $ship } passano a { $value }.
   *[crew] Il modificatore dell’equipaggio di { $ship } passa a { $value }.
}
signal-log-admiral = Il Valore dell’ammiraglio di { $side } è { $rating }.
signal-log-attitude = I giocatori decidono per { $ship }: { $attitude }.
signal-log-attitude-rolled = La scatola tira { $die } per { $ship }: { $attitude }.
signal-log-wind = Il vento soffia da { $point } ({ $deg }°).
signal-log-wind-strength = Il vento soffia da { $point } ({ $deg }°), forza { $strength }.
signal-log-dice = { $dice ->
    [box] D’ora in poi tira la scatola.
   *[own] D’ora in poi i giocatori tirano i propri dadi.
}
signal-log-last-turn = La battaglia finirà dopo il turno { $turn }.
signal-log-no-last-turn = La battaglia non ha un ultimo turno.
signal-log-withdrawn = { $seat } ritira tutti gli ordini per darne di nuovi.
signal-log-late-orders = Dopo che tutti gli ordini sono stati mostrati, ne vengono dati di nuovi a { $ships }: { $orders }.
signal-log-aim-dropped = { $ship } per ora non tira.
signal-log-roll-corrected = { $white ->
    [0] Il tiro di Abilità di { $seat } è corretto a { $total }, per tutte le sue navi.
   *[other] Il tiro di Abilità di { $seat } è corretto a { $total }, con { $white } col dado bianco, per tutte le sue navi.
}
signal-log-rescored = Nessuno ha mosso, quindi l’Iniziativa viene ricalcolata.
signal-log-initiative-kept = { $because ->
    [agreed] I punteggi ora sono { $scores }. L’Iniziativa resta a { $seat }, come hanno deciso i giocatori.
   *[moved] I punteggi ora sono { $scores }. Alcune navi hanno già mosso, quindi l’Iniziativa resta a { $seat } e ciò che è stato giocato rimane. Dal menu si può darla a un altro.
}
signal-log-aims = { $ship } mira a { $target }.
