dread-ask-deploy = { $side } si schiera nella propria zona.
dread-deployed = Flotta schierata
dread-deploy-for-us = Usa i posti segnati
dread-leave-out = Gioca senza
dread-not-on-the-mat = Pezzi non visti sul tappeto: { $pieces }.
dread-ask-wind = Tirate un dado rosso e uno bianco e mettete la rosa dei venti su quella tacca.
dread-gauge-on = Rosa su { $mark }
dread-enter-mark = Inserisci la tacca
dread-ask-first = Tirate 1D6 a testa. Chi vince sceglie il primo giocatore.
dread-ask-first-or = Tirate 1D6 a testa. Chi vince sceglie il primo giocatore; { $side } vince i pareggi.
dread-ask-which-first = Entrambe le parti hanno mosso un pezzo. Chi comincia?
dread-ask-winner = { $side } vince l’iniziativa e sceglie il primo giocatore.
dread-ask-ability = { $holder ->
    [red] Tirate { $dice }D6 a testa: Rosso { $red }, Blu { $blue }. Comincia il più alto, Rosso in parità.
    [blue] Tirate { $dice }D6 a testa: Rosso { $red }, Blu { $blue }. Comincia il più alto, Blu in parità.
   *[none] Tirate { $dice }D6 a testa: Rosso { $red }, Blu { $blue }. Comincia il più alto; in parità decide 1D6.
}
dread-goes-first = Comincia { $side }
dread-open-by-hand = { $roll } Risolvete gli stati, poi giocate una carta Destino a testa.
dread-ask-first-move = Il primo giocatore muove un pezzo a scelta.
dread-ask-status-by-hand = Risolvete gli stati delle navi, poi gli altri. Ogni volta, { $first } prima di { $second }.
dread-resolve = Risolvi
dread-ask-fate = { $side } pesca una carta Destino.
dread-draw-fate = Pesca un Destino
dread-other-card = Un’altra carta
dread-card-drawn = La carta pescata
dread-fate-in-turn = { $first }, poi { $second }, gioca una carta Destino.
dread-fate-by-hand = Applicate la carta a mano.
dread-ask-mark = { $cards } Dove finisce la rosa dei venti?
dread-ask-fate-strength = { $cards } La rosa è su { $mark }. Qual è la forza del vento?
dread-ask-strength = La rosa è su { $mark }. Qual è la forza del vento?
dread-strength = Forza { $strength }
dread-ask-free-repair = La carta non ha effetto: { $side } può dare a una nave l’ordine Riparazione.
dread-ask-effect = { $title }: { $side } sceglie il pezzo interessato.
dread-ask-appear = Mettete { $piece } sul tappeto.
dread-placed = { $piece } è al suo posto
dread-placed-anyway = Accetta { $piece } lì
dread-place-for-us = Trova un posto a { $piece }
dread-ask-reminder = { $title }: { $text }
dread-ask-reminder-on = { $title }, su { $piece }: { $text }
dread-by-hand = Applicate la carta a mano.
dread-applied = Fatto
dread-ask-piece = { $mode ->
    [light] { $side } muove un pezzo che non ha ancora agito.
   *[full] { $side } attiva un pezzo, oppure lo muove direttamente.
}
dread-ask-monster = { $side } controlla { $piece } in questo turno.
dread-ask-control = Le due flotte sono ugualmente vicine a { $piece }. Misurate o decidete col dado.
dread-controls = Lo controlla { $side }
dread-activate = Attiva { $piece }
dread-stay = { $piece } non si muove
dread-ask-moved = { $piece } ha mosso.
dread-done = { $piece } ha finito
dread-done-no-shot = { $piece }: niente bordata
dread-with-order = { $piece }: dai un ordine
dread-without-order = Attiva { $piece } senza ordini
dread-order-first = Dai prima un ordine
dread-done-docking = { $piece } attracca
dread-done-collecting = { $piece } raccoglie il tesoro
dread-done-no-treasure = { $label }, senza prendere il tesoro
dread-check-move = Verifica { $piece }
dread-ask-order = { $piece } riceve un ordine?
dread-no-order = Nessun ordine
dread-ask-repair = Quale carta scarta { $piece }?
dread-ask-launch = Mettete una scorta a { $gap } da { $piece }, senza toccare nulla.
dread-ask-move = Muovete { $piece }. { $allowance }
dread-allow-it = Accetta comunque
dread-move-again = Rimetti a posto
dread-manoeuvre = Manovra disperata
dread-drop-anchor = { $piece } getta l’ancora
dread-weigh-anchor = { $piece } leva l’ancora
dread-fire-under-way = Tiro in più su { $target }
dread-ask-shore = Caso dubbio: { $piece } tocca { $land }?
dread-ask-border = Caso dubbio: { $piece } tocca il bordo del tappeto?
dread-ask-collect = { $piece } ha raggiunto un tesoro.
dread-collect = Raccogli { $token }
dread-leave-it = Lascialo
dread-ask-dock = { $piece } è sottobordo e può attraccare.
dread-dock-with = Attracca a { $host }
dread-stay-out = Resta in mare
dread-ask-target = { $piece } può tirare una bordata.
dread-ask-declare = Dichiarate il bersaglio di { $piece }. Si misura dopo.
dread-fire-at = Tira su { $target }
dread-hold-fire = Non tirare
dread-ask-in-sight = Caso dubbio: { $target } è al limite della visuale di { $piece }.
dread-in-sight = In vista: tira
dread-out-of-sight = Fuori vista
dread-ask-wound = Il duello è perso. Quale capitano subisce la ferita?
dread-ask-tie = L’abbordaggio è pari. Quale dei vostri pezzi pesca una carta?
dread-ask-damage = { $only ->
    [hull] Pescate danni per { $piece } fino a una carta Scafo. Carte da applicare: { $count }.
    [crew] Pescate danni per { $piece } fino a una carta Equipaggio. Carte da applicare: { $count }.
    [speed] Pescate danni per { $piece } fino a una carta Velocità. Carte da applicare: { $count }.
    [escort] Pescate un danno per { $piece }, scartando gli speciali. Carte da applicare: { $count }.
   *[any] Pescate una carta Danno per { $piece }. Carte da applicare: { $count }.
}
dread-none-left = Non ne restano
dread-damage-kind = { $kind ->
    [hull] Carta Scafo
    [crew] Carta Equipaggio
    [speed] Carta Velocità
   *[special] Danno speciale
}
dread-roll-initiative = Iniziativa di { $side }
dread-roll-tie = Lo spareggio (1–3 Rosso, 4–6 Blu)
dread-roll-off = Spareggio di { $side }
dread-roll-wind = Vento (rosso, bianco)
dread-roll-order = Comando di { $piece } per «{ $order }»
dread-roll-order-again = Secondo tiro all’ancora di { $piece } per «{ $order }»
dread-roll-paces = Passi in più per { $piece }
dread-roll-launch = Varo di { $piece }
dread-roll-headwind = Comando di { $piece }, vento in prua
dread-roll-manoeuvre = Manovra disperata di { $piece }
dread-roll-slide = Scarto di { $piece } (metà di 1D6, più 1)
dread-roll-hits = Bordata di { $piece }
dread-roll-saves = Tiri salvezza di { $piece }
dread-roll-clash = { $stat ->
    [duel] Duello per { $pieces }
   *[crew] Equipaggio di { $pieces }
}
dread-roll-status = { $piece } contro «{ $title }»
dread-ask-end = Il turno { $turn } è finito e nessuno ha ancora vinto.
dread-ask-last-end = Il turno { $turn } è finito, e con esso la battaglia.
dread-ask-end-by-hand = Il turno { $turn } è finito. Controllate le condizioni di vittoria.
dread-ask-who-won = La battaglia è finita. Chi ha vinto?
dread-next-turn = Inizia il turno { $turn }
dread-call-result = Annuncia il risultato
dread-wins = Ha vinto { $side }
dread-drawn = Pareggio
dread-ask-attitude = Caso dubbio: da dove viene il vento per { $piece }?
dread-rule-attitude = { $attitude ->
    [astern] Decidiamo: vento in poppa
    [ahead] Decidiamo: vento in prua
   *[abeam] Decidiamo: vento al traverso
}
dread-ask-queried = Rimettete { $piece } a posto o accettate la mossa?
dread-drift = Lascia { $piece } al vento
dread-stay-and-fire = { $piece } resta, e tira su { $target }
dread-outcome-only = Dai solo l’esito
dread-unsaved = Colpi non salvati
dread-roll-outcome = Bordata di { $piece }, dopo i tiri salvezza
