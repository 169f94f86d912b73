dread-log-phase = { $phase ->
    [status] Comincia la fase di Stato.
    [fate] Comincia la fase del Destino.
    [action] Comincia la fase d’Azione.
    [monsters] I mostri si agitano.
   *[end] Il turno volge al termine.
}
dread-log-first = { $side } è primo giocatore in questo turno.
dread-log-scores = Con i loro ammiragli, Rosso ottiene { $red } e Blu { $blue }.
dread-log-deployed = { $side } ha schierato la flotta.
dread-log-left-out = Pezzi lasciati fuori dal tappeto: { $pieces }.
dread-log-wind = Il vento viene dalla tacca { $mark }.
dread-log-gauge = La rosa dei venti è vista sulla tacca { $mark }.
dread-log-strength = La forza del vento è { $strength }.
dread-log-fate = { $side } pesca «{ $title }».
dread-log-reshuffled = { $deck ->
    [fate] Gli scarti del Destino sono rimescolati.
   *[damage] Gli scarti dei danni sono rimescolati.
}
dread-log-applied = La carta «{ $title }» è applicata a mano.
dread-log-activated = { $side } attiva { $piece }.
dread-log-no-order = { $piece } non riceve ordini.
dread-log-obeyed = { $piece } esegue «{ $order }».
dread-log-disobeyed = { $piece } non riesce a eseguire «{ $order }».
dread-log-entered = { $how ->
    [launched] { $piece } prende il mare.
   *[appeared] { $piece } entra in gioco.
}
dread-log-move = { $how ->
    [allowed] I giocatori accettano il movimento di { $piece }. { $verdict }
    [stayed] { $piece } non si muove. { $verdict }
    [rested] { $piece } non si muove.
   *[moved] { $piece } si muove. { $verdict }
}
dread-log-queried = Il movimento di { $piece } è contestato. { $verdict }
dread-log-allowed = { $verdict } I giocatori lo accettano.
dread-log-no-anchorage = { $piece } è a più di 2 passi da terra e non può ancorarsi.
dread-log-flag = { $flag ->
    [has_acted-on] { $piece } ha agito.
    [has_acted-off] { $piece } deve ancora agire.
    [has_fired-on] { $piece } ha tirato la prima bordata.
    [has_fired-off] { $piece } conserva la prima bordata.
    [anchored-on] { $piece } getta l’ancora.
    [anchored-off] { $piece } leva l’ancora.
    [aground-on] { $piece } si incaglia.
   *[aground-off] { $piece } si disincaglia.
}
dread-log-locked = { $piece } e { $other } si scontrano e restano bloccate.
dread-log-parted = { $piece } si libera da { $other }.
dread-log-left = { $where ->
    [sunk] { $piece } affonda.
    [fled] { $piece } si dà alla fuga.
   *[docked] { $piece } attracca a { $host }.
}
dread-log-fired = { $piece } tira su { $target }: { $verdict }.
dread-log-no-shot = { $piece } non può tirare su { $target }. { $verdict }.
dread-log-held-fire = { $piece } non tira.
dread-log-boarding = { $piece } abborda { $others }. { $verdict }.
dread-log-wounds = { $wounds ->
    [0] Il capitano di { $piece } è illeso.
    [one] Il capitano di { $piece } ha una ferita.
   *[other] Il capitano di { $piece } ha { $wounds } ferite.
}
dread-log-mortal = Il capitano di { $piece } è ferito a morte e il secondo prende il comando.
dread-log-status = { $kind ->
    [hull] { $piece } subisce un danno allo scafo: { $title }.
    [crew] { $piece } subisce un danno all’equipaggio: { $title }.
    [speed] { $piece } subisce un danno alla velocità: { $title }.
    [special] { $piece } subisce un danno speciale: { $title }.
   *[other] «{ $title }» ora ha effetto su { $piece }.
}
dread-log-bare-card = { $kind ->
    [hull] { $piece } subisce un danno allo scafo.
    [crew] { $piece } subisce un danno all’equipaggio.
    [speed] { $piece } subisce un danno alla velocità.
   *[special] { $piece } subisce un danno speciale.
}
dread-log-status-ended = «{ $title }» non ha più effetto su { $piece }.
dread-log-in-play = «{ $title }» resta in gioco.
dread-log-out-of-play = «{ $title }» esce dal gioco.
dread-log-passed-over = { $piece } scarta «{ $title }» e pesca ancora.
dread-log-none-left = Non resta nessuna carta Danno di quel tipo per { $piece }.
dread-log-treasure = { $piece } ora trasporta { $token }.
dread-log-treasure-dropped = { $token } resta in acqua.
dread-log-value = Il valore { $stat } di { $piece } diventa { $value }.
dread-log-printed = Il valore { $stat } stampato di { $piece } è corretto a { $value }.
dread-log-damage-dealt = I danni inflitti da { $side } diventano { $count }.
dread-log-last-turn = { $turn ->
    [0] La partita non ha più un limite di turni.
   *[other] La partita ora finisce col turno { $turn }.
}
dread-draw = La battaglia finisce in parità.
dread-victory = { $how ->
    [sinking] { $side } vince affondando il nemico.
    [damage] { $side } vince per i danni inflitti.
    [treasure] { $side } vince grazie ai tesori.
    [reaching] { $side } vince raggiungendo l’approdo.
    [surviving] { $side } vince resistendo fino alla fine.
    [swept] { $side } vince: il nemico non ha più navi.
    [more-sinking] { $side } vince, con più navi affondate.
    [more-damage] { $side } vince, con più danni inflitti.
    [more-treasure] { $side } vince, con più tesori.
    [conceded] { $side } vince: il nemico ammaina la bandiera.
   *[agreed] { $side } vince.
}
dread-log-renumbered = Questo diventa il turno { $turn }.
dread-log-treasure-left = { $piece } lascia il tesoro dov’è.
dread-log-stays-out = { $piece } non attracca.
dread-log-resolving = I giocatori passano agli stati in gioco.
