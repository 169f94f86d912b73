queen-title = Mississippi Queen
queen-seat = { $seat ->
    [red] Rosso ({ $boat })
    [blue] Blu ({ $boat })
    [green] Verde ({ $boat })
    [yellow] Giallo ({ $boat })
   *[white] Bianco ({ $boat })
}
queen-phase-move = Movimento
queen-phase-push = Battelli spinti
queen-phase-river = Fiume
queen-place = { $tile } { $cell }
queen-place-bank = la riva
queen-boat-at = { $boat }, su { $place }
queen-boat-to = { $boat } verso { $place }
queen-move-title = { $boat } → { $place }
queen-dials = Velocità { $speed }, carbone rimasto: { $coal }
queen-dial = { $dial ->
    [speed] Velocità
    [coal] Carbone
   *[passengers] Passeggere
}
queen-reach = Caselle raggiungibili: { $hexes }, di cui { $free } senza carbone.
queen-cost = { $coal ->
    [0] Velocità { $speed } (gratis)
   *[other] Velocità { $speed } (−{ $coal } carbone)
}
queen-suggested = Gioca il suggerimento
queen-cost-and-effect = { $cost }. { $effect }
queen-set-speed = Governa a velocità { $speed }
queen-priced = { $choice } (−{ $coal } carbone)
queen-step = { $way ->
    [ahead] Avanti dritto
    [starboard-bow] 60° a dritta
    [starboard-quarter] 120° a dritta
    [astern] Inversione
    [port-quarter] 120° a sinistra
   *[port-bow] 60° a sinistra
}
queen-turn = { $way ->
    [ahead] Mantieni la rotta
    [starboard-bow] Vira di 60° a dritta
    [starboard-quarter] Vira di 120° a dritta
    [astern] Inverti la rotta
    [port-quarter] Vira di 120° a sinistra
   *[port-bow] Vira di 60° a sinistra
}
queen-push-step = { $way ->
    [ahead] Spingilo avanti dritto
    [starboard-bow] Spingilo avanti, a dritta
    [starboard-quarter] Spingilo indietro, a dritta
    [astern] Spingilo dritto indietro
    [port-quarter] Spingilo indietro, a sinistra
   *[port-bow] Spingilo avanti, a sinistra
}
queen-meets = Lì c’è { $boat }, che va spinto.
queen-pushes = Spinge { $boats }.
queen-effect-passenger = Imbarca una passeggera.
queen-effect-finish = Conclude la corsa.
queen-effect-both = Imbarca una passeggera e conclude la corsa.
queen-effect-push = Spinge { $pushes }.
queen-why-speed = { $change ->
    [0] La velocità resta { $after }.
    [1] Velocità da { $before } a { $after }: il primo cambio è gratuito.
   *[other] Velocità da { $before } a { $after }: −{ $coal } carbone.
}
queen-why-turns = { $turns ->
    [0] Nessuna virata.
    [1] Una virata, gratuita.
   *[other] { $turns } virate di 60°: −{ $coal } carbone.
}
queen-not-allowed = Nessuna mossa finisce lì
queen-doubt-rival = { $boat } non si trova dove questa mossa lo lascia.
queen-doubt-askew = { $boat } è tra due caselle o due rotte. Raddrizzalo se la mossa non è questa.
queen-doubt-tile = Questa tessera non è posata dal lato indicato dal dado.
queen-too-few-passengers = Non restano abbastanza passeggere perché possa arrivare.
queen-ask-set-up = Posate la tessera di partenza, poi { $boats } sulle sue caselle in quest’ordine, dalla 1.
queen-start-seen = La fotocamera ha trovato la tessera di partenza.
queen-start-unseen = La tessera di partenza non è visibile: posatela come sulla carta.
queen-cast-off = Inizia la corsa
queen-ask-move = { $boat }: velocità { $speed }, carbone { $coal }. Muovi il battello o tocca una casella.
queen-ask-lost = La fotocamera ha perso { $boat }. Posalo in vista, tocca la sua casella o governalo.
queen-ask-confirm = { $boat } è su { $place }. È questa la sua mossa?
queen-ask-refused = { $boat } non può finire lì la sua mossa.
queen-ask-trapped = { $boat } non può evitare di arenarsi.
queen-ask-step = { $boat }: da che parte? Movimento rimasto: { $left }.
queen-ask-push-step = Dove spinge { $boat } il battello { $pushed }?
queen-ask-push = Questa mossa comporta una spinta. { $boat } sceglie dove.
queen-ask-last-turn = { $boat }: con quale rotta finisce?
queen-ask-heading = { $boat } è spinto su { $place }. Scegli la sua rotta.
queen-ask-draw = Pescate una tessera e indicate quale.
queen-ask-tile = Tirate il dado di direzione e posate la prossima tessera.
queen-ask-tile-reroll = Tirate il dado di direzione e posate la prossima tessera. Ritirate con «{ $way }», che chiuderebbe un anello.
queen-ask-landing = Tirate il dado di direzione e posate l’approdo.
queen-way = { $way ->
    [left] Sinistra
    [straight] Dritto
   *[right] Destra
}
queen-die = Dado di direzione
queen-tile-drawn = Tessera pescata
queen-lay = Posa
queen-tile-laid = { $way ->
    [left] { $tile }, posata a sinistra
    [straight] { $tile }, posata dritta
   *[right] { $tile }, posata a destra
}
queen-move-again = Lo muoviamo di nuovo
queen-aground = Si arena ed è eliminato
queen-allow = Consentila, senza costo
queen-confirm-out = Togliere { $boat } dalla gara?
queen-retire = { $boat } si ritira
queen-relocate = Mettilo su un’altra casella
queen-refloat = Rimettilo in corsa
queen-hex-and-heading = Casella e rotta
queen-status-finished = Arrivato in posizione { $place }
queen-status-out = Eliminato
queen-panel-order = Ordine di gioco
queen-panel-places = Classifica
queen-panel-river = Fiume
queen-order-line = { $boat }: velocità { $speed }, carbone { $coal }
queen-order-moved = { $boat } ha mosso
queen-aboard = { $passengers ->
    [one] { $passengers } passeggera
   *[other] { $passengers } passeggere
}
queen-laden = { $line } · { $aboard }
queen-place-line = { $place }. { $boat }
queen-landing-laid = L’approdo è posato.
queen-tiles-to-come = Tessere ancora da posare: { $tiles }
queen-waiting-at = In attesa a { $tile }
queen-jetty-label = Scalo ×{ $passengers }
queen-landing-label = Approdo
queen-result = { $count ->
    [0] Vince { $winner }.
   *[other] Vince { $winner }, davanti a { $others }.
}
queen-result-none = Nessun battello arriva: non vince nessuno.
queen-on-the-buttons = A riposo: a chi tocca, la sua velocità, poi il carbone ad arco e in numero. Muovi il battello, poi Avanti; altrimenti Avanti gioca un suggerimento. Per governare: una velocità (un numero), poi una direzione per passo e la rotta finale. Mossa rifiutata: 1 rifai, 2 arenato, 3 accetta. Il dado è una direzione; una tessera, il suo numero.
