boarding-title = All’arrembaggio!
boarding-phase = { $phase ->
    [deployment] Schieramento
    [vanguard] Avanguardia
    [cannonade] Cannoneggiamento
    [movement] Movimento
    [magic] Magia
    [shooting] Tiro
   *[combat] Corpo a corpo
}
boarding-finding = { $title }: { $verdict }
boarding-unit-of = { $unit } ({ $side })
boarding-ask-deck-roll = Tirate un D6 a testa. Il più alto sceglie il ponte e schiera per primo.
boarding-ask-first-roll = { $bonus ->
    [0] Tirate un D6 a testa per il primo turno.
   *[other] Tirate un D6 a testa per il primo turno. La scatola aggiunge { $bonus } per { $side }, che ha finito di schierare per primo.
}
boarding-roll-off = Tiro contrapposto
boarding-ask-deck = { $side }, scegli il tuo ponte.
boarding-deck = { $compass ->
    [north] Ponte nord
    [east] Ponte est
    [south] Ponte sud
   *[west] Ponte ovest
}
boarding-ask-deploy = { $side }, posa un’unità nella tua zona.
boarding-ask-scouts = { $side }, posa degli esploratori nella tua metà del tavolo.
boarding-deploy = Schiera { $unit }
boarding-deploy-all = I due eserciti sono schierati
boarding-unseen = Non in vista, quindi senza controllo
boarding-ask-vanguard = { $side }, la tua avanguardia può muovere di { $most }: { $units }.
boarding-vanguard-done = Avanguardia conclusa
boarding-ask-firer = { $side } deve tirare. Con quale unità?
boarding-aim = Tira con { $unit }
boarding-targets = { $count ->
    [one] Un bersaglio: { $nearest }
   *[other] { $count } bersagli, tra cui { $nearest }
}
boarding-ask-target = { $aim ->
    [ballistic_skill] { $unit }: scegli un bersaglio e tira con −1 per colpire.
    [scatter] { $unit }: scegli un bersaglio. Anche un «colpito» devia.
   *[no_roll] { $unit }: scegli un bersaglio.
}
boarding-fire = Tira su { $target }
boarding-hold = Nessun bersaglio in vista
boarding-ask-strike = { $roll ->
    [hit] { $unit }: qualche 1 naturale per colpire?
   *[wound] { $unit }: qualche 6 naturale per ferire?
}
boarding-unharmed = Lo scafo è illeso
boarding-box-rolls = { $roll ->
    [hit] Tira per noi { $dice }D6 per colpire
   *[wound] Tira per noi { $dice }D6 per ferire
}
boarding-how-many = { $roll ->
    [hit] Quanti 1 naturali per colpire
   *[wound] Quanti 6 naturali per ferire
}
boarding-dice-to-hit = Dadi per colpire
boarding-wound-dice = Dadi delle ferite multiple
boarding-ask-wounds = Lo scafo perde { $wounds } ogni volta. Tira { $dice }D6 e indica le facce così come escono.
boarding-ask-phase = { $phase ->
    [cannonade] I cannoni tacciono. Segnate le ultime perdite.
    [movement] { $side } carica e muove.
    [magic] { $side } lancia gli incantesimi.
    [shooting] { $side } tira.
   *[combat] Risolvete i corpo a corpo del turno di { $side }.
}
boarding-ask-sinking = { $asked } Le navi affondano: questa è l’ultima fase.
boarding-on-to = { $phase ->
    [movement] Al turno { $turn } di { $side }
    [magic] Passa alla magia
    [shooting] Passa al tiro
   *[combat] Passa al corpo a corpo
}
boarding-end-battle = Concludi la battaglia
boarding-ask-close = { $about }: { $verdict } Guardate da vicino, o fate tirare la scatola.
boarding-ask-breach = { $matter ->
    [zone] { $unit }: fuori dalla zona di schieramento. Sposta il vassoio, oppure scegli.
    [vanguard] { $unit }: troppo lontano per un’avanguardia. Arretra il vassoio, oppure scegli.
   *[edge] { $unit }: al bordo del tavolo. Inseguimento o fuga?
}
boarding-ask-mended = { $unit }: ora è tutto in regola.
boarding-ask-again = { $unit }: posa il vassoio al suo posto, poi prosegui.
boarding-carry-on = Prosegui
boarding-allow = Accettala lì
boarding-put-right = { $matter ->
    [zone] Prendi il posto lecito più vicino
    [vanguard] Accorcia il movimento
   *[edge] Inseguimento: fermati prima del bordo
}
boarding-fled = Fuga: finita fuori bordo
boarding-record-flotation = Galleggiamento perso (residuo: { $left })
boarding-record-destroyed = Unità distrutta
boarding-record-standard = Stendardo catturato
boarding-standard-back = Stendardo non catturato
boarding-points-lost = Punti persi
boarding-which-unit = Quale unità?
boarding-whose-standard = Lo stendardo di quale unità?
boarding-which-turn = Turno
boarding-which-side = Giocatore
boarding-which-phase = Fase
boarding-go-to = Vai a un’altra fase
boarding-end-now = Concludi ora la battaglia, ai punti
boarding-in-range-after-all = Un bersaglio è invece a tiro
boarding-fate = { $fate ->
    [destroyed] Distrutta
    [away] All’inseguimento fuori dal tavolo
   *[fighting] Di nuovo in battaglia
}
boarding-worth = { $role ->
    [general] Generale, vale { $points } per il nemico
    [battle_standard] Stendardo da battaglia, vale { $points } per il nemico
   *[troops] Vale { $points } per il nemico
}
boarding-badge = { $state ->
    [close] a cavallo?
   *[yes] a cavallo
}
boarding-standing = Galleggiamento e punteggio
boarding-flotation = Galleggiamento
boarding-spoil = { $unit } ({ $points })
boarding-spoil-standard = lo stendardo di { $unit } (1)
boarding-spoil-extra = la correzione dei giocatori ({ $points })
boarding-yet-to-fire = { $side } deve ancora tirare
boarding-mind-the-hull = Attenti allo scafo
boarding-hull-rule = Gli attacchi infuocati o con Forza 10 o più costano galleggiamento con un 1 naturale per colpire. Senza tiro per colpire, con un 6 naturale per ferire.
boarding-won = { $winner } vince { $most } a { $least }.
boarding-won-on-general = { $winner } vince: { $points } pari, e solo { $loser } ha perso il generale.
boarding-drawn = Pareggio, { $points } pari.
boarding-conceded = { $loser } si arrende e { $winner } vince.
boarding-on-the-buttons = A riposo: il galleggiamento, ad arco. Schieramento: l’anello pieno vale «eserciti schierati». Vassoio fuori posto: 1 correggi (al bordo, chi vola esce); l’ultimo lo accetta. Bersaglio: 0, nessuno in vista. Dopo un tiro: 0, scafo illeso; l’ultimo inserisce i dadi. In una fase: 1 prosegui, 2 galleggiamento perso, 3 unità distrutta, 4 stendardo catturato; l’impossibile è omesso.
