queen-log-round = Turno { $round }: { $order }.
queen-log-die = { $rerolls ->
    [0] La scatola tira il dado di direzione: { $way }.
   *[other] La scatola ritira il dado di direzione per evitare un anello: { $way }.
}
queen-log-tile = { $passengers ->
    [0] Il fiume prosegue: { $laid }.
    [one] Il fiume prosegue: { $laid }. Vi attende una passeggera.
   *[other] Il fiume prosegue: { $laid }. Vi attendono { $passengers } passeggere.
}
queen-log-landing = { $way ->
    [left] L’approdo è posato a sinistra.
    [straight] L’approdo è posato dritto.
   *[right] L’approdo è posato a destra.
}
queen-log-landing-early = Ogni direzione chiuderebbe un anello: il fiume finisce qui. { $landing }
queen-log-aimed = { $boat } sceglie una casella che richiede una spinta.
queen-log-steered = { $spent ->
    [0] { $boat } annuncia velocità { $speed }.
   *[other] { $boat } sceglie il passo { $spent } di { $speed }.
}
queen-log-moved = { $coal ->
    [0] { $boat } raggiunge { $place } a velocità { $speed }.
   *[other] { $boat } raggiunge { $place } a velocità { $speed } (−{ $coal } carbone).
}
queen-log-allowed = I giocatori consentono a { $boat } di raggiungere { $place }.
queen-log-pushed = { $by } spinge { $boat } su { $place }.
queen-log-faced = { $boat } sceglie la sua rotta.
queen-log-passenger = { $boat } imbarca una passeggera a { $tile } e ne ha { $aboard } a bordo.
queen-log-finished = { $boat } attracca all’approdo in posizione { $place }.
queen-log-out = { $why ->
    [aground] { $boat } si arena ed è eliminato.
   *[retired] { $boat } si ritira.
}
queen-log-dial = { $dial ->
    [speed] I giocatori portano a { $value } la velocità di { $boat }.
    [coal] I giocatori portano a { $value } il carbone di { $boat }.
   *[passengers] I giocatori portano a { $value } le passeggere di { $boat }.
}
queen-log-waiting = I giocatori portano a { $passengers } le passeggere di { $tile }.
queen-log-relocated = I giocatori mettono { $boat } su { $place }.
queen-log-limit = L’ultimo turno è finito. Classifica: { $standings }.
queen-no-land = { $boat } si arenerebbe.
queen-no-coal = Carbone necessario: { $needs }; { $boat } ne ha { $has }.
queen-no-course = Nessun percorso alla portata di { $boat } finisce su quella casella con quella rotta.
queen-no-room = { $boat } non potrebbe finire quella mossa a velocità { $speed }.
queen-no-halted = { $boat } si è fermato alla fine del fiume e non prosegue.
queen-no-movement-left = { $boat } non ha più movimento.
queen-no-push-movement = Ogni battello spinto costa 1 di movimento oltre alla casella.
queen-no-push = { $why ->
    [push-aground] Non si può spingere un battello in secca.
    [push-into-wake] Non si può spingere un battello su una casella toccata in questo turno da chi spinge.
   *[push-into-boat] Non si può spingerlo contro quel battello.
}
queen-no-free-water = A { $boat } serve una casella d’acqua senza altri battelli.
queen-no-move-due = Nessun battello deve muovere ora.
queen-no-heading-due = Nessun battello spinto attende una rotta.
queen-no-tile-due = Non c’è nessuna tessera da posare ora.
queen-no-first-tile-straight = La prima tessera si posa dritta dopo quella di partenza.
queen-no-loop = Da quel lato il fiume chiuderebbe un anello. Ritirate il dado.
queen-no-such-tile = Nessuna tessera del mazzo si chiama «{ $tile }».
queen-no-such-stop = Nessuno scalo del fiume si chiama «{ $tile }».
queen-no-such-boat = Nessun battello si chiama «{ $boat }».
queen-no-such-value = Quel valore va da { $least } a { $most }.
queen-no-race = La corsa non è in svolgimento.
queen-no-second-start = La corsa è già iniziata.
queen-no-longer-racing = { $boat } ha lasciato il fiume.
queen-no-retiring-others = Solo chi gioca con { $boat } può ritirarlo.
