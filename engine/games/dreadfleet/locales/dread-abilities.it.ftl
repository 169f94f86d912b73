dread-bad-amount = «{ $value }» qui non va bene. Scrivete un intero da { $least } a { $most }, o dadi a sei facce, come D3 o D6+1, che restino entro quei limiti.
dread-treasure-only-moves = Un tesoro può solo essere spostato, senza condizioni né test di Comando.
dread-only-changes = Un’abilità «{ $when }» può solo cambiare di un numero fisso i valori della sua nave, finché vale. Può cambiare { $values }.
dread-always-on = Un’abilità «{ $when }» non può essere facoltativa né usata una volta sola.
dread-no-such-gun = { $piece } non ha quel cannone.
dread-ask-use = { $piece } può usare { $title }. { $text }
dread-ask-use-aloud = { $piece } può usare { $title }.
dread-use = Usa { $title }
dread-not-this-time = Non questa volta
dread-log-may-use = { dread-ask-use-aloud }
dread-log-may-use-aloud = { dread-ask-use-aloud }
dread-log-ability = { $piece }: { $title }.
dread-log-lot = { $title }: la sorte cade su { $piece }.
dread-log-lot-aloud = La sorte cade su { $piece }.
dread-ask-within = Caso dubbio per { $title }: { $piece } è entro { $length } { $of ->
   *[this_piece] dalla nave
    [land] da terra
    [edge] dal bordo
    [enemy] da un nemico
    [friend] da un alleato
    [monster] da un mostro
    [treasure] da un tesoro
}?
dread-is-within = È abbastanza vicino
dread-is-beyond = È troppo lontano
dread-roll-chance = { $title }, per { $piece }
dread-roll-chance-rolled = { $count ->
    [0] Nessun effetto.
   *[other] Ha effetto.
}
dread-roll-command = { $title }: test di Comando per { $piece }
dread-roll-amount = { $title }: { $amount } per { $pieces }
dread-ask-shift = { $title }: spostate { $pieces } { $way ->
   *[downwind] di { $length } sottovento
    [upwind] di { $length } sopravvento
    [ahead] di { $length } in avanti
    [astern] di { $length } all’indietro
    [towards] di { $length } verso l’interno, come sulla carta
    [away] di { $length } verso l’esterno, come sulla carta
    [any_way] fino a { $length }, in qualsiasi direzione
}.
dread-shifted = Sono al loro posto
dread-shift-for-us = Considerali dove li mostra la carta
dread-shift-anyway = Accetta, anche se non è il posto di { $pieces }
dread-log-shift-allowed = I giocatori accettano un altro posto per { $pieces }.
dread-log-shifted = Una carta sposta { $pieces }.
dread-have-shifted = Spostamento per una carta: { $pieces }.
dread-not-by-fate = Nessuna carta li ha spostati
dread-guns-out = { $arc ->
    [port] Cannoni di sinistra fuori uso
   *[starboard] Cannoni di dritta fuori uso
}
dread-shot-guns-out = { dread-guns-out }
dread-shot-off-arc = { $weapon } non può puntare da quella parte
dread-why-weapon = { $needs ->
    [0] { $weapon } tira { $dice }D6.
   *[other] { $weapon } tira { $dice }D6, e colpisce con { $needs }+.
}
dread-why-ability = { $title }, di { $piece }: { $changes }.
dread-pair-with = { $first } → { $second }: { $weapon }
dread-call-weapon = { $piece }, { $weapon }, su { $target }. { DICE($dice, $needs) }.
dread-log-weapon = { $piece } attacca { $target } con { $weapon }: { $verdict }.
dread-ask-weapon = { $piece } può anche sparare: { $weapon }.
dread-fire-with = Spara a { $target }: { $weapon }
dread-note-weapon = { $title }: { $dice }D6, { $arcs }.
dread-note-ability = { $spent ->
   *[0] { $title }. { $text }
    [1] { $title } (già usata). { $text }
}
dread-if-ability = Lecito se è stata usata «{ $order }».
dread-if-ability-aloud = serve { $order }.
dread-no-target-here = Qui non c’è un altro pezzo nello scontro. La scelta vale solo per un’arma, o per un’abilità in un tiro, una collisione o un abbordaggio.
dread-nothing-above = Serve subito sopra un effetto su dei pezzi, per sapere quali sono gli stessi.
dread-no-such-ability = { $piece } non ha questa abilità.
dread-why-by-hand = { $title }, di { $piece }: da applicare a mano. { $text }
dread-log-no-ram = { $piece }: { $verdict }.
dread-roll-weapon = { $weapon }, di { $piece }
dread-roll-weapon-rolled = { dread-roll-hits-rolled }
dread-log-ability-restored = { $piece } può di nuovo usare { $title }.
dread-set-ability = { $used ->
    [0] { $title }: ancora disponibile
   *[1] { $title }: non più disponibile
}
dread-if-ability-and-order = Lecito se si è usato «{ $order }» oltre a un ordine.
dread-if-ability-and-order-aloud = servono { $order } e un ordine.
dread-ask-shift-about = { $title }: spostate { $pieces } di { $length } { $way ->
   *[towards] verso { $origin }
    [away] lontano da { $origin }
}.
dread-shift-short = Manca lo spazio per spostare { $pieces } fino in fondo.
dread-shift-astray = Non è il posto giusto per { $pieces }.
dread-log-not-shifted = { $title } non può spostare { $pieces }.
dread-log-not-shifted-aloud = Impossibile spostare { $pieces }.
dread-every-ship = ogni nave
dread-ask-shift-land = { $title }: spostate { $pieces } di { $length } { $way ->
   *[towards] verso la
    [away] lontano dalla
} terra più vicina.
dread-shift-many-short = Fermatevi prima di ogni ostacolo.
