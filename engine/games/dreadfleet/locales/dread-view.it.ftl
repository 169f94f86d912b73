dread-title = Dreadfleet
dread-phase = { $phase ->
    [setup] Preparazione
    [initiative] Iniziativa
    [status] Stato
    [fate] Destino
    [action] Azione
    [monsters] Mostri
    [end] Fine turno
   *[finished] Risultato
}
dread-mode = { $mode ->
    [own-own] Modo completo, con i vostri dadi e le vostre carte.
    [own-box] Modo completo, con i vostri dadi e le carte della scatola.
    [box-own] Modo completo, con i dadi della scatola e le vostre carte.
    [box-box] Modo completo, con dadi e carte della scatola.
   *[light] Modo leggero: dadi e carte restano sul tavolo.
}
dread-subtitle = { $kind ->
    [sailing_ship] { $side } · veliero
    [ship] { $side } · nave senza vele
    [escort] { $side } · scorta
    [flier] { $side } · volante
   *[monster] { $side } · mostro
}
dread-subtitle-captain = { $subtitle } · { $captain }
dread-attitude = { $attitude ->
    [astern] Vento in poppa
    [ahead] Vento in prua
   *[abeam] Vento al traverso
}
dread-change = { $stat } { $by }
dread-sight-limit = visuale { $limit }
dread-status = { $title } ({ $changes })
dread-tag = { $fact ->
    [flagship] Ammiraglia
    [loaded] Prima bordata pronta
    [anchored] All’ancora
    [aground] Incagliata
   *[mortal] Comanda il secondo
}
dread-tag-where = { $where ->
    [docked] A bordo di { $host }
    [sunk] Eliminato
    [fled] In fuga
   *[waiting] Non ancora in gioco
}
dread-tag-locked = Bloccata con { $others }
dread-discard = Scarta «{ $title }»
dread-set-flag = { $flag ->
    [has_acted-on] Segna «ha agito»
    [has_acted-off] Fallo agire ancora
    [has_fired-on] Prima bordata usata
    [has_fired-off] Rendi la prima bordata
    [anchored-on] Getta l’ancora
    [anchored-off] Leva l’ancora
    [aground-on] Incaglia
   *[aground-off] Disincaglia
}
dread-unlock = Libera da { $other }
dread-put-down = Posa { $token }
dread-taken-by = Preso da { $piece }
dread-is-sunk = Eliminato
dread-has-fled = In fuga
dread-bring-on = Metti in gioco
dread-place-by-hand = Posiziona a mano
dread-was-pushed = Spinta qui: non è il suo movimento
dread-speed-card = Carta Velocità: −{ $paces }
dread-give-damage = Infliggi una carta Danno
dread-give-treasure = Dai un tesoro
dread-correct-card = Correggi un valore stampato
dread-printed = Valore stampato
dread-haven = Approdo
dread-yet-to-act = Devono ancora agire: { $pieces }.
dread-goal = { $win_by ->
    [sinking] Navi affondate
    [sinking-flagship] Ammiraglia affondata
    [treasure] Tesori
    [treasure-flagship] Tesori dell’ammiraglia
    [reaching] All’approdo
    [reaching-flagship] Ammiraglia all’approdo
    [surviving] Navi a galla
    [surviving-flagship] Ammiraglia a galla
   *[damage] Danni inflitti
}
dread-switch-mode = { $mode ->
    [light] Passa al modo leggero
   *[full] Passa al modo completo
}
dread-try-light = Modo leggero
dread-try-light-why = Per iniziare, il modo leggero è più semplice.
dread-switch-dice = { $source ->
    [own] Usa i nostri dadi
   *[box] Fai tirare la scatola
}
dread-switch-cards = { $source ->
    [own] Usa le nostre carte
   *[box] Fai pescare la scatola
}
dread-set-mark = Imposta la tacca del vento
dread-set-strength = Imposta la forza del vento
dread-set-last-turn = Imposta l’ultimo turno
dread-last-turn-or-none = Ultimo turno (0: senza limite)
dread-end-game = Termina la partita
dread-value-speed = Velocità
dread-value-hull = Scafo
dread-value-crew = Equipaggio
dread-value-broadside = Bordata
dread-value-handling = Manovra
dread-value-armour = Corazza
dread-value-command = Comando
dread-value-duel = Duello
dread-value-aim = Mira
dread-value-wounds = Ferite
dread-gauge = Rosa dei venti
dread-token = Tesoro { $number }
dread-set-sight = Limita la visuale in questo turno
dread-sight-paces = Passi di visuale
dread-poor-sight = Scarsa visibilità
dread-set-turn = Rinumera questo turno
dread-turn = Turno
dread-hands-off = Modo leggero, a mani libere: muovere il pezzo successivo chiude l’attivazione precedente.
dread-go-hands-off = Gioca a mani libere
dread-hands-on = Premi per ogni pezzo
