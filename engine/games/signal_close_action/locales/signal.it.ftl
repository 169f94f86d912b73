signal-title = Signal Close Action
signal-seat = { $side } { $number }
signal-phase = { $phase ->
    [deployment] Schieramento
    [orders] Ordini
    [ability] Abilità
    [manoeuvre] Manovra e tiro
    [boarding] Abbordaggi
    [morale] Test del morale
   *[verdict] Verdetto
}
signal-ship = Nave
signal-enemy = Nave nemica
signal-quoted = «{ $text }»
signal-listed = { $first }, { $next }
signal-subtitle = { $seat } · { $rate }
signal-ask-wind = Da dove soffia il vento?
signal-ask-deploy = Tutte le navi sono sul tappeto. Le flotte sono schierate?
signal-ask-deploy-missing = Schierate le flotte. La fotocamera non vede ancora { $ships }.
signal-ask-deploy-unseen = Schierate le flotte. Una nave che la fotocamera non vede è disegnata in linea di fila.
signal-ready = Flotte schierate
signal-ask-orders = { $secret ->
    [false] { $seat }: assegna gli ordini.
   *[true] { $seat }: assegna gli ordini in segreto.
}
signal-on-paper = Scritti su carta
signal-rest-on-paper = Gli altri sono su carta
signal-all-ships = Uguali per tutte
signal-in-words = A parole tue
signal-change-orders = Assegna gli ordini
signal-orders-for = { $part ->
    [helm] Rotta
    [guns] Cannoni
   *[hands] Equipaggio
}
signal-order = { $order ->
    [steady] Mantenere la rotta
    [luff] Orzata
    [bear_away] Poggiata
    [tack] Virata in prua
    [wear] Virata in poppa
    [fire] Tirare
    [hold] Non tirare
    [board] Formare le squadre di abbordaggio
    [clear] Liberare le vele
   *[none] Nessun ordine
}
signal-ship-orders = Ordini per { $ships }: { $orders }.
signal-ask-box-roll = Tutti gli ordini sono assegnati. Si tira per l’Abilità.
signal-ask-roll = { $seat }: tira { $dice }d6 per l’Abilità.
signal-roll = Tira per tutti
signal-faces = Dadi, prima il bianco
signal-total = Totale
signal-tie-die = Spareggio
signal-ask-tie = Parità. Tirate un solo d6: con 1–3 precede { $first }, con 4–6 { $second }.
signal-ask-tie-each = Parità. Tirate un d6 a testa, in quest’ordine: { $tied }.
signal-tied-on = { $tied } pari, con { $score }
signal-initiative = Iniziativa
signal-wins-by = { $seat }, { $score } a { $other }
signal-in-order = Nell’ordine: { $seats }.
signal-panel-score = { $seat }: { $total } per l’Abilità, { $score } per l’Iniziativa.
signal-why-white = Conta solo il dado bianco, il dado comune.
signal-why-plain = { $seat }: { $score }, senza ammiraglio.
signal-why-score = { $flagship ->
    [lost] { $seat }: { $rolled }, e { $rating } con l’ammiraglia perduta, fa { $score }.
   *[afloat] { $seat }: { $rolled }, e { $rating } per il Valore dell’ammiraglio, fa { $score }.
}
signal-why-tie-die = Un d6 ha deciso la parità.
signal-why-tie-stays = In caso di parità resta l’ordine del turno precedente.
signal-ask-manoeuvre = { $step ->
    [first] { $seat } ha l’Iniziativa: manovra, movimento e tiro.
   *[later] Tocca a { $seat }: manovra, movimento e tiro.
}
signal-done = Manovra conclusa
signal-ship-fires = { $ship } tira
signal-at = Su { $target }: { $shot }
signal-targets = { $count } bersagli possibili
signal-fire-by-word = Tiro col metro
signal-by-word = Misurato dai giocatori
signal-ask-target = Su quale nave tira { $ship }?
signal-hold-fire = Non tirare
signal-shot = { $rake ->
    [bow] { $range }, infilata di prua
    [stern] { $range }, infilata di poppa
   *[none] { $range }, senza infilata
}
signal-no-shot = { $why ->
    [arc] { $range }: fuori dagli archi di tiro
    [sight] { $range }: nessuna linea di vista
    [fired] { $range }: quei cannoni hanno già tirato
   *[band] { $range }: fuori gittata
}
signal-why-range = { $band ->
    [short] { $range }: corta gittata, secondo le impostazioni della partita.
    [medium] { $range }: media gittata, secondo le impostazioni della partita.
    [long] { $range }: lunga gittata, secondo le impostazioni della partita.
   *[out] { $range }: fuori gittata, secondo le impostazioni della partita.
}
signal-why-rake = { $rake ->
    [bow] { $target } è presa d’infilata di prua.
    [stern] { $target } è presa d’infilata di poppa.
   *[none] { $target } non è presa d’infilata.
}
signal-why-ability = { $ship } ha Abilità { $ability }, equipaggio compreso.
signal-ask-result = { $ship } → { $target }. { $shot }. Cosa dà la tabella con Abilità { $ability }?
signal-kept-on-paper = Annotato su carta
signal-no-effect = Nessun effetto
signal-she-sinks = Affonda
signal-damage = Inserisci i danni
signal-figure = { $figure ->
    [hull_damage] Danni allo scafo
   *[rigging_damage] Danni alla velatura
}
signal-stat = { $figure ->
    [hull_damage] Danni scafo
    [rigging_damage] Danni vele
   *[crew] Equipaggio
}
signal-collision = Collisione
signal-ask-fouled = { $ship } ha urtato { $other }. Secondo il regolamento, le navi sono impigliate?
signal-fouled = Navi impigliate
signal-not-fouled = Non impigliate
signal-fouled-with = Impigliata con
signal-part-from = Libera da { $ship }
signal-ask-clear = { $ship } è impigliata. Con la propria Abilità di { $ability }, riesce a liberare le vele?
signal-stays-fouled = Resta impigliata
signal-gets-clear = Libera le vele
signal-ask-boarding = { $kind ->
    [reply] { $ship } può abbordare a sua volta { $target }, se ha formato le squadre (Abilità { $ability }). Punteggio della mischia?
    [melee] { $ship } continua la mischia su { $target } (Abilità { $ability }). Punteggio?
   *[first] { $ship } può abbordare { $target }, se ha formato le squadre (Abilità { $ability }). Punteggio della mischia?
}
signal-no-boarding = Nessun abbordaggio
signal-score = { $score ->
    [3] 3 o più
   *[other] { $score }
}
signal-melee = { $outcome ->
    [captured] Catturata
    [goes-on] La mischia continua
   *[repelled] Respinto
}
signal-why-melee = { $score ->
    [3] Con 3 o più la nave è catturata e la mischia termina.
    [0] Con 0 l’abbordaggio è respinto.
   *[other] Con 1 o 2 la mischia continua.
}
signal-ask-morale = Test del morale, per tutti insieme. Indicate le navi che lo falliscono, poi chiudete il turno.
signal-end-turn = Chiudi il turno
signal-ship-strikes = { $ship } si arrende
signal-ship-is-lost = Una nave è perduta
signal-her-fate = La sua sorte
signal-fate = { $fate ->
    [struck] Arresa
    [captured] Catturata
    [sunk] Affondata
    [withdrawn] Ritirata
   *[fighting] In combattimento
}
signal-take-off = Togli dal tappeto
signal-ask-verdict = L’ultimo turno è finito. Navi perdute: Rosso { $red }, Blu { $blue }. Chi vince, secondo lo scenario?
signal-side-wins = Vince { $side }
signal-a-draw = Pareggio
signal-victory = { $because ->
    [no-ships] Vince { $side }: il nemico non ha più navi.
    [conceded] Vince { $side }: il nemico abbandona.
   *[last-turn] Vince { $side } all’ultimo turno concordato.
}
signal-draw = { $because ->
    [no-ships] Pareggio: nessuna parte ha più navi.
   *[last-turn] Pareggio all’ultimo turno concordato.
}
signal-give-initiative = Iniziativa a { $seat }
signal-use-dice = { $dice ->
    [box] Fai tirare la scatola
   *[own] Tiriamo i nostri dadi
}
signal-no-last-turn = Nessun ultimo turno
signal-admiral-of = Valore dell’ammiraglio: { $side }
signal-roll-of = Correggi il tiro: { $seat }
signal-tag-flagship = Ammiraglia, { $rating }
signal-tag-fouled = Impigliata con { $ships }
signal-tag-held = Non muove in questo turno
signal-tag-melee = In mischia
signal-tag-breaks = Perduta a fine turno
signal-tag-fired = { $arc ->
    [port] Ha tirato a sinistra
    [starboard] Ha tirato a dritta
    [bow] Ha tirato di prua
    [stern] Ha tirato di poppa
   *[none] Ha tirato
}
signal-wind = Imposta il vento
signal-wind-shifts = Il vento gira
signal-wind-from = Vento da
signal-wind-degrees = Vento, in gradi da nord
signal-wind-strength = Forza del vento
signal-compass = { $point ->
    [n] N
    [nne] NNE
    [ne] NE
    [ene] ENE
    [e] E
    [ese] ESE
    [se] SE
    [sse] SSE
    [s] S
    [ssw] SSO
    [sw] SO
    [wsw] OSO
    [w] O
    [wnw] ONO
    [nw] NO
   *[nnw] NNO
}
signal-attitude = { $attitude ->
    [head] Prua al vento
    [close_hauled] Di bolina
    [beam] Al traverso
    [quarter] Al lasco
   *[astern] In poppa
}
signal-badge = { $answers ->
    [2] { $attitude }? { $angle }°
   *[other] { $attitude } { $angle }°
}
signal-ship-and-wind = { $ship } e il vento
signal-why-wind = { $side ->
    [port] Il vento è a { $angle }° dalla prua, mure a sinistra.
    [starboard] Il vento è a { $angle }° dalla prua, mure a dritta.
   *[none] Il vento è a { $angle }° dalla prua.
}
signal-ask-attitude = Caso dubbio per { $ship }: { $first } o { $second }? Verificate a mano o tirate un d6.
signal-rule-attitude = Andatura
signal-confirm-withdraw = Cancellare gli ordini dati da { $seat }?
signal-confirm-reveal = Questo mostra gli ordini segreti di tutti. { $seat } ha finito di scrivere?
signal-confirm-last-ship = { $ship } è l’ultima nave della sua parte: perderla pone fine alla battaglia. Continuare?
signal-withdraw = { $seat }: ritira gli ordini
signal-on-the-buttons = A riposo: il vento. Il tuo quarto vale ordini su carta, manovra finita o nessun abbordaggio. Tiro: 1 su carta, 2 nessun effetto, 3 affonda, 4 danni. Collisione: 1 libere, 2 impigliate. Liberarsi: 1 no, 2 sì. Mischia: il punteggio. Morale: 1 fine turno; la nave indicata si arrende. Verdetto: 0, pareggio. Misura: bersaglio, poi gittata.
signal-stop-aiming = Indietro
signal-hold-all-turn = Non tirerà più in questo turno
signal-white-die = Dado bianco
signal-score-of = { $seat } { $score }
