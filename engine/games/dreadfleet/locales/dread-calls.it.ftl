## Movimenti

dread-call-legal = { $piece }: mossa valida, nessun tiro.
dread-call-legal-terse = Valida.
dread-call-declare = { $piece }: mossa valida. Dichiarate un bersaglio.
dread-ask-move-aloud = Muovete { $piece }. { $allowance }
dread-allowance-asked = Al massimo { $most }.
dread-allowance-between-asked = Tra { $least } e { $most }.
dread-allowance-slide-asked = Scarto di { $most }, in ogni direzione.
dread-ask-queried-aloud = Rimettete a posto o accettate?
dread-move-turns-twice-aloud = È permessa una sola virata.
dread-move-held-aloud = { dread-move-held }
dread-why-border-aloud = Tocca il bordo.
dread-why-touches-aloud = A contatto con { $other }.
dread-why-touches-aloud-terse = {""}
dread-if-not-aback-aloud = Serve la prova del vento in prua.
dread-conditional-aloud = { CLAUSE($fault) }: { $condition }
dread-if-full-speed-aloud = { $roll ->
    [1] serve l’ordine { $order }.
   *[other] serve { $order }, con { WORD($roll) } al dado.
}
dread-if-order-aloud = serve l’ordine { $order }.
dread-if-slide-aloud = { $roll ->
   *[1] serve una manovra disperata.
    [2] serve una manovra disperata di tre passi.
    [3] serve una manovra disperata di quattro passi.
}
dread-if-gone-aloud = lecito solo senza { $pieces }.
dread-if-weighed-aloud = lecito se l’àncora era levata.
dread-if-anchored-aloud = lecito all’àncora, o dopo una manovra fallita.
dread-if-stuck-aloud = lecito solo dopo una manovra fallita.
dread-if-wind-aloud = { $attitude ->
    [astern] lecito col vento in poppa.
    [ahead] lecito col vento in prua.
   *[abeam] lecito col vento al traverso.
}
dread-log-no-anchorage-aloud = Troppo lontano da terra per ancorare.
dread-log-flag-aloud = { $flag ->
    [anchored-on] Àncora gettata.
    [anchored-off] Àncora levata.
    [aground-on] { $piece } si incaglia.
   *[other] {""}
}
dread-log-locked-aloud = Navi bloccate.
dread-log-left-aloud = { dread-log-left }
dread-log-entered-aloud = { $how ->
    [launched] { $piece } è in mare.
   *[appeared] {""}
}
dread-ask-launch-aloud = Mettete una scorta a { $gap } da { $piece }.
dread-call-collects = { $piece } prende il tesoro.
dread-call-docks = { $piece } attracca.
dread-ask-dock-aloud = { $piece } può attraccare.

## Combattimento

dread-call-shot = { $how ->
    [close] Tiro di { $piece } su { $target }: caso dubbio.
    [rakes] { $piece } prende { $target } d’infilata. { DICE($dice, $needs) }.
   *[fires] { $piece } tira su { $target }. { DICE($dice, $needs) }.
}
dread-call-shot-terse = { $how ->
    [close] { $target }: caso dubbio.
   *[other] { $target }. { DICE($dice, $needs) }.
}
dread-call-roll = Tira per colpire.
dread-call-hits = Quanti colpi a segno?
dread-ask-declare-aloud = { $piece }: dichiarate il bersaglio.
dread-ask-in-sight-aloud = Caso dubbio: { $target } è in vista?
dread-log-no-shot-aloud = Nessun tiro. { $verdict }.
dread-roll-hits-rolled = { $count ->
    [0] Nessun colpo.
    [1] Un colpo.
   *[other] { OPENING($count) } colpi.
}
dread-roll-saves-aloud = Salvezza di { $piece }
dread-roll-saves-rolled = { $count ->
    [0] Nessuno salvato.
    [1] Uno salvato.
   *[other] { OPENING($count) } salvati.
}
dread-roll-outcome-rolled = { $count ->
    [0] Nessun danno.
   *[other] {""}
}
dread-call-damage = { $times ->
    [1] { $piece } subisce una carta.
   *[other] { $piece } subisce { WORD($times) } carte.
}
dread-ask-damage-aloud = { $count ->
    [1] { $piece } pesca una carta.
   *[other] { $piece } pesca { WORD($count) } carte.
}{ $only ->
    [hull] {" "}Solo Scafo.
    [crew] {" "}Solo Equipaggio.
    [speed] {" "}Solo Velocità.
    [escort] {" "}Niente Speciali.
   *[any] {""}
}
dread-boarding-aloud = { dread-boarding }.
dread-why-duel-aloud = Duello, { $attack } contro { $defence }.
dread-why-crews-aloud = Equipaggi, { $attack } contro { $defence }.
dread-roll-clash-rolled = {""}
dread-log-wounds-aloud = { $wounds ->
    [0] {""}
   *[other] Il capitano di { $piece } è ferito.
}
dread-log-mortal-aloud = Il capitano di { $piece } cade.
dread-ask-tie-aloud = Pareggio. Quale pezzo pesca?

## Prove

dread-roll-order-aloud = Prova di Comando
dread-call-order = Ordine per { $piece }: { $order }.
dread-roll-order-again-aloud = Secondo tiro, per l’àncora
dread-roll-order-rolled = { $count ->
    [0] Ordine fallito.
   *[other] Ordine eseguito.
}
dread-roll-order-again-rolled = { $count ->
    [0] Fallito di nuovo.
   *[other] Eseguito al secondo tiro.
}
dread-roll-paces-rolled = { $total ->
    [1] Un passo in più.
   *[other] { OPENING($total) } passi in più.
}
dread-roll-headwind-aloud = Prova del vento in prua
dread-roll-headwind-rolled = { $count ->
    [0] Il vento la frena.
   *[other] {""}
}
dread-roll-slide-aloud = Tirate lo scarto
dread-roll-tie-aloud = Pareggio, un tiro basso premia Rosso
dread-roll-status-rolled = { $count ->
    [0] {""}
   *[other] { $piece } si libera: { $title }.
}

## Il turno

dread-call-mode = { $mode ->
    [hands-off] A mani libere.
   *[light] Modo leggero.
}
dread-ask-wind-aloud = Tirate due dadi e mettete la rosa dei venti.
dread-ask-first-aloud = Iniziativa. Chi comincia?
dread-ask-first-or-aloud = { dread-ask-first-aloud } { $side } vince i pareggi.
dread-ask-ability-aloud = Tiri di abilità. Chi comincia?
dread-ask-first-briefly = Iniziativa
dread-ask-first-or-briefly = Iniziativa, con i pareggi a { $side }
dread-ask-ability-briefly = Tiri di abilità
dread-open-by-hand-aloud = { $briefly }, poi stati e Destino.
dread-ask-first-move-aloud = Tocca al primo giocatore.
dread-ask-winner-aloud = { $side } vince l’iniziativa. Chi comincia?
dread-log-first-aloud = Comincia { $side }.
dread-ask-fate-aloud = { $side } pesca un Destino.
dread-log-fate-aloud = { $title }.
dread-ask-mark-aloud = { $cards } Dov’è la rosa?
dread-ask-fate-strength-aloud = { $cards } { dread-ask-strength-aloud }
dread-ask-strength-aloud = Rosa su { $mark }. Quale forza?
dread-call-gauge = Rosa su { $mark }.
dread-ask-free-repair-aloud = { $side } può riparare una nave.
dread-ask-effect-aloud = { $side } sceglie un pezzo.
dread-ask-monster-aloud = { $side } muove { $piece }.
dread-ask-control-aloud = Pareggio. Chi controlla { $piece }?
dread-ask-end-aloud = Fine del turno { $turn }.
dread-ask-end-by-hand-aloud = { dread-ask-end-aloud }
dread-ask-last-end-aloud = La battaglia è finita.
dread-ask-status-by-hand-aloud = Stati,
dread-fate-in-turn-aloud = poi Destino.
