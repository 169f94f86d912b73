rules-title = Le vostre regole
rules-on-the-buttons = Muovi una nave, poi Avanti spara al bersaglio annunciato. Scegli ne indica un altro.
rules-phase = { $phase ->
    [setup] Preparazione
   *[finished] Finita
}
rules-call-phase = { $name }.

## Setting out, and the turn

rules-ask-deploy = Schierate le due flotte.
rules-deployed = Le due flotte sono schierate
rules-deploy-for-us = Dai alle altre il loro solito posto
rules-leave-out = Gioca con le navi già schierate
rules-not-on-the-mat = Fuori dal tappeto: { $pieces }
rules-needs-both-sides = Ogni parte deve avere una nave sul tappeto.
rules-log-deployed = Schieramento: { $pieces }.
rules-ask-first = Tirate i dadi. Chi comincia?
rules-goes-first = Comincia { $side }
rules-roll-first = Chi comincia (da 1 a 3 Rosso, da 4 a 6 Blu)
rules-log-first = In questo turno comincia { $side }.
rules-roll-wind = Il vento
rules-log-wind = Il vento viene da { $point } ({ $degrees }°).
rules-call-wind = { $shift } { $point }.
rules-half-point = { $first }-{ $second }
rules-set-wind = Cambia il vento
rules-wind-from = Viene da
rules-no-wind = Queste regole non hanno vento.
rules-ask-go = { $does ->
    [fire] Ora spara una fra { $pieces }.
   *[move] Ora muove una fra { $pieces }.
}
rules-activate = Tocca a { $piece }
rules-not-its-go = Non tocca a «{ $piece }». Ora: { $pieces }.
rules-ask-end = Fine del turno { $turn }.
rules-next-turn = Comincia il turno { $turn }
rules-call-result = Annuncia il risultato
rules-by-hand = Giocate «{ $phase }» a mano.
rules-done = Fatto

## Plotting

rules-ask-plot = { $side } sceglie una sagoma per ogni nave.
rules-pick-template = Sagoma di { $piece }
rules-own-dials = { $has_begun ->
    [0] { $side } ha scelto, su carta o sui selettori
   *[1] { $side } ha il resto su carta o sui selettori
}
rules-withdraw = Ritira le sagome di { $side }
rules-confirm-withdraw = Cancellare le sagome scelte da { $side }?
rules-not-your-plots = Puoi scegliere solo le sagome della tua parte.
rules-plots-are-in = Quelle sagome sono decise per questo turno.
rules-has-plot = Sagoma scelta
rules-log-plotted = È stata scelta una sagoma per { $piece }.
rules-log-sealed = { $side } ha scelto le sue sagome.
rules-log-withdrawn = { $side } ritira le sue sagome.

## Moving

rules-ask-move = Muovete { $piece }: { $limits }.
rules-ask-move-aloud = { rules-ask-move }
rules-ask-moved = { $piece } ha mosso.
rules-ask-queried = Rimettete { $piece } a posto o accettate la mossa?
rules-ask-queried-aloud = Rimettete a posto o accettate?
rules-ask-unmoved = Muovete { $piece } o accettate che resti ferma?
rules-ask-unmoved-aloud = La muovete o accettate che resti ferma?
rules-carry-on = Lascia proseguire { $piece }
rules-move-again = La muoviamo di nuovo
rules-allow-it = Accetta
rules-end-move = { $how ->
    [check] Verifica la mossa di { $piece }
    [no-shot] { $piece } ha finito, e non spara
    [stays] { $piece } resta dov’è
   *[done] { $piece } ha finito
}
rules-call-legal = { $fires ->
    [0] { $piece }: valida.
   *[1] { $piece }: valida, nessun tiro.
}
rules-move-of = Mossa di { $piece }
rules-allowance = { $has_least ->
    [0] fino a { $most }
   *[1] da { $least } a { $most }
}
rules-no-way = { $can_turn ->
    [0] deve restare ferma
   *[1] può solo ruotare sul posto
}
rules-steps = { $is_one ->
    [0] da { $least } a { $most } tratti di { $step }
   *[1] { $most ->
        [one] un tratto
       *[other] { $most } tratti
    } di { $step }
}
rules-steps-aloud = { $is_one ->
    [0] da { WORD($least) } a { WORD($most) } tratti
   *[1] { $most ->
        [one] un tratto
       *[other] { WORD($most) } tratti
    }
}
rules-steps-due = { $due ->
    [one] Deve fare ancora un tratto.
   *[other] Deve fare ancora { $due } tratti.
}
rules-steps-due-aloud = { $due ->
    [one] Ancora un tratto.
   *[other] Ancora { WORD($due) } tratti.
}
rules-template = { $way ->
    [port] { $name } a sinistra
    [starboard] { $name } a dritta
   *[ahead] { $name }
}
rules-any-template = una sagoma a scelta
rules-on-template = { $template }. { $verdict }
rules-off-template = { rules-on-template }
rules-off-template-aloud = { $verdict }
rules-move-in-doubt = Caso dubbio: { $first }, o { $second }?
rules-move-in-doubt-aloud = Caso dubbio: { $first }, o { $second }?
rules-why-limits = Consentito: { $limits }.
rules-why-speed = La sua ultima mossa è stata di { $speed }, e può variare di { $change }.
rules-why-edge = Tocca il bordo, quindi è perduta.
rules-why-edge-aloud = Esce dal tavolo.
rules-why-touches = Finisce a contatto con { $others }.
rules-why-touches-aloud = A contatto con { $others }.
rules-roll-distance = Di quanto può muovere { $piece }
rules-log-queried = La mossa di { $piece } è contestata. { $verdict }
rules-log-move = { $how ->
    [allowed] I giocatori accettano la mossa di { $piece }. { $verdict }
    [under-way] { $piece } si ferma per sparare. { $verdict }
   *[moved] { $piece } muove. { $verdict }
}

## Ships

rules-in-unit = { $name } ({ $unit })
rules-value = { $name } { $value }
rules-pending = { $name } −{ $points } in arrivo
rules-last-move = Ultima mossa
rules-where = { $where ->
    [lost] Perduta
   *[waiting] Fuori dal tappeto
}
rules-remove = { $piece } è perduta
rules-off-track = { $name } è un numero intero da 0 a { $most }.
rules-roll-value = { $name } di { $piece }, { $by }
rules-log-value = { $name } di { $piece } passa da { $was } a { $value }.
rules-log-value-aloud = { $piece }: { $name } { $value }.
rules-log-held = Danni a { $piece }: { $points }, che conteranno a fine fase.
rules-log-held-aloud = { $piece }: finora { WORD($total) } di danno.
rules-log-speed = L’ultima mossa di { $piece } è fissata a { $speed }.
rules-log-mark = { $piece }: { $name }.
rules-log-mark-aloud = { rules-log-mark }
rules-log-unmark = { $piece }: non più { $name }.
rules-log-unmark-aloud = { rules-log-unmark }
rules-log-lost = { $how ->
    [edge] { $piece } esce dal tavolo, ed è perduta.
   *[sunk] { $piece } è perduta.
}
rules-log-lost-aloud = { $piece } è perduta.
rules-log-reminder = { $text }
rules-log-reminder-aloud = { $text }
rules-log-reminder-for = { $pieces }: { $text }
rules-log-reminder-for-aloud = { rules-log-reminder-for }
rules-log-seen-to = Fatto: { $reminder }

## The game

rules-play = { $how ->
    [light] Gioca in modalità leggera: la scatola annuncia soltanto i tiri
    [own] Gioca in modalità completa, con i nostri dadi
   *[box] Gioca in modalità completa, con i dadi della scatola
}
rules-log-mode = { $how ->
    [light] Ora la scatola annuncia soltanto i tiri.
    [own] Ora la scatola conta i danni, dai dadi dei giocatori.
   *[box] Ora la scatola tira i dadi e conta i danni.
}
rules-log-mode-aloud = { rules-log-mode }
rules-score = Punteggio
rules-score-of = { $side }: { $score }
rules-wins = Vince { $side }
rules-drawn = Pareggio
rules-result = { $result }, con { $red } al Rosso e { $blue } al Blu.
