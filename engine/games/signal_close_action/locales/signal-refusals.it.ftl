signal-not-now = Non si può fare in questa fase: { $phase }.
signal-out-of-action = { $ship } è fuori combattimento.
signal-not-your-ship = { $ship } è controllata da un altro giocatore.
signal-not-your-step = Non tocca a questo giocatore manovrare.
signal-orders-need-ship = Indica la nave a cui vanno gli ordini.
signal-all-rolled = Tutti hanno già tirato per l’Abilità.
signal-box-is-rolling = I dadi li tira la scatola. Passate prima ai vostri dadi.
signal-no-tie = Non c’è alcuna parità da decidere.
signal-needs-faces = Indica ogni faccia del tiro di { $dice }d6.
signal-between = Indica un numero da { $least } a { $most }.
signal-nothing-to-correct = Per ora quel giocatore non ha un tiro o un’Iniziativa da correggere.
signal-result-first = Inserisci prima il risultato dell’ultimo tiro.
signal-target-first = Una nave sta puntando. Scegli il bersaglio, o rinuncia al tiro.
signal-clear-first = Indica prima se { $ship } libera le vele.
signal-nothing-to-clear = { $ship } non deve tentare di liberare le vele.
signal-may-not-fire = { $why ->
    [orders] { $ship } ha ricevuto l’ordine di non tirare.
   *[fired] { $ship } ha finito di tirare in questo turno.
}
signal-not-an-enemy = { $ship } non è una nave nemica.
signal-no-shot-waiting = Nessun tiro attende il risultato.
signal-not-this-boarding = Non è questo il prossimo abbordaggio. Abborda per primo chi ha l’Iniziativa, e solo una nave a contatto.
signal-not-a-prize = { $ship } non è una preda sul tappeto.
signal-no-angle = Per l’andatura di { $ship } servono il vento e la nave sul tappeto.
signal-wind-needs-direction = Indicate prima da dove soffia il vento.
signal-ship-twice = Due navi si chiamano { $ship }.
signal-in-both-fleets = Entrambe le flotte hanno una nave chiamata { $ship }. Scegli un’altra flotta o rinominala.
signal-no-such-flagship = L’ammiraglia, { $ship }, non è una nave della flotta.
signal-too-few-ships = { $side } non può dare una nave a ciascuno dei suoi { $players } giocatori.
signal-ranges-out-of-order = Le gittate devono crescere dalla corta alla lunga.
signal-angles-out-of-order = Gli angoli devono crescere dalla bolina alla poppa.
signal-not-your-orders = Puoi ritirare solo i tuoi ordini.
signal-not-aiming = { $ship } non sta scegliendo un bersaglio.
