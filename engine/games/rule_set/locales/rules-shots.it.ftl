## Facts

rules-fact = { $fact ->
    [turn] turno
    [phase] fase
    [class] classe
    [name] nome
    [side] parte
    [moved] ultima mossa
    [fired] ha sparato in questo turno
    [shots-fired] tiri effettuati
    [steps] tratti
    [template] sagoma
    [sail] andatura
    [spotter] nave amica più vicina al bersaglio
    [weapon] arma
    [sight] linea di vista
    [partly-in-arc] in parte nell’arco
    [same-target] stesso bersaglio del turno scorso
    [nearest] il bersaglio più vicino
    [arc] arco
    [aspect] lato mostrato
    [band] fascia
    [damage] danni
   *[range] distanza
}
rules-fact-lost = perdite di { $track }
rules-fact-percent = percentuale rimasta di { $track }
rules-of-target = { $fact } del bersaglio
rules-sight = { $sight ->
    [clear] libera
    [masked] coperta
   *[blocked] bloccata
}
rules-named-reason = { $name } ({ $reason })

## What is measured

rules-within = { $what } entro { $limit }
rules-beyond = { $what } oltre { $limit }
rules-arc-title = { $holding ->
    [all] Tutta nell’arco: { $arcs }
   *[any] Nell’arco: { $arcs }
}
rules-in-arc = { $holding ->
    [centre] il centro di { $target } è nell’arco { $arcs }
    [most] { $target } è per lo più nell’arco { $arcs }
    [all] { $target } è tutta nell’arco { $arcs }
   *[any] { $target } è nell’arco { $arcs }
}
rules-out-of-arc = { $holding ->
    [centre] il centro di { $target } è fuori dall’arco { $arcs }
    [most] non più di metà di { $target } è nell’arco { $arcs }
    [all] una parte di { $target } è fuori dall’arco { $arcs }
   *[any] { $target } è fuori dall’arco { $arcs }
}
rules-aspect-title = Nell’arco del bersaglio: { $arc }
rules-in-aspect = { $piece } è nell’arco { $arc } di { $target }
rules-out-of-aspect = { $piece } è fuori dall’arco { $arc } di { $target }
rules-spotter-title = nave amica più vicina a { $target }
rules-is-nearest = { $target } è il bersaglio più vicino per { $weapon }
rules-not-nearest = un altro bersaglio è più vicino di { $target } per { $weapon }
rules-sail-of = Andatura di { $piece }
rules-sails = { $piece } è { $sail }
rules-tape = Misura col metro: { $what }

## A shot's card

rules-shot-title = { $piece } → { $target }: { $weapon }
rules-shot = { $dice }D{ $sides }, { $needs }
rules-no-shot = Nessun tiro. { CAPITAL($because) }.
rules-no-shot-aloud = { rules-no-shot }
rules-out-of-range = { $range } supera la sua gittata di { $reach }
rules-just-out-of-range = il bersaglio è appena oltre la gittata di { $reach }
rules-no-sight = nessuna linea di vista raggiunge { $target }
rules-banned-because = { CLAUSE($because) }
rules-banned = non può sparare in questo caso: { $reason }
rules-no-number = nessuna tabella dà un numero per colpire
rules-no-dice = non ha dadi
rules-cannot-hit = nessuna faccia del dado può colpire
rules-spent = ha già sparato
rules-why = { CAPITAL($clause) }.
rules-why-range = { $named ->
    [0] La distanza è { $range }, entro { $to }.
   *[1] La distanza è { $range }: { $band }, fino a { $to }.
}
rules-why-weapon = { $weapon } parte da { $shot }.
rules-why-change = { CAPITAL($why) }: { $what ->
    [dice] dadi
    [needs] numero richiesto
    [to-hit] per colpire
    [damage] danni
    [save-dice] dadi salvezza
    [save-needs] numero per salvarsi
    [least] mossa minima
    [most] mossa massima
    [run] rettilineo prima di virare
   *[turn] virata
} { $how ->
    [plus] +{ $by }
    [minus] −{ $by }
    [times] ×{ $by }
    [at-most] al massimo { $by }
    [at-least] almeno { $by }
    [half] ÷2, per eccesso
    [half-down] ÷2, per difetto
   *[is] = { $by }
}.
rules-why-save = { $dice ->
    [0] { $target } salva ogni colpo con un D{ $sides }, { $needs }.
   *[other] { $target } annulla colpi con { $dice }D{ $sides }, { $needs }.
}
rules-why-damage = { $hits ->
    [1] Danni per colpo: { $damage }.
   *[other] Danni ogni { $hits } colpi: { $damage }.
}
rules-odds-title = Danni
rules-or-more = { $points } o più

## Firing

rules-ask-target = { $piece } può sparare.
rules-fire-at = { $named ->
    [0] { $piece } spara a { $target }
   *[1] { $piece } spara a { $target }: solo { $weapon }
}
rules-fire-under-way = { rules-fire-at }, poi prosegue
rules-hold-fire = { $piece } non spara
rules-ask-close = Caso dubbio: { $first }, o { $second }? Verificate a mano, o lasciate tirare la scatola.
rules-ask-close-aloud = Caso dubbio: { $first }, o { $second }?
rules-call-close-shot = { $piece } forse può sparare a { $target }. Caso dubbio.
rules-call-shot = { $shot }
rules-call-alike = { OPENING($count) } tiri, ciascuno: { $shot }
rules-call-fires = { $named ->
    [0] { $piece } spara a { $target }.
   *[1] { $piece } spara a { $target }: { $weapon }.
}
rules-roll-hits = { $piece } contro { $target }
rules-roll-hits-rolled = { $count ->
    [0] Nessun colpo.
    [1] Un colpo.
   *[other] { OPENING($count) } colpi.
}
rules-roll-saves = Tiri salvezza di { $piece }
rules-roll-saves-rolled = { $count ->
    [0] Nessuno salvato.
    [1] Uno salvato.
   *[other] { OPENING($count) } salvati.
}
rules-roll-damage = Danni a { $piece }
rules-log-fired = { $piece } spara a { $target } ({ $weapon }): { $shot }.
rules-log-no-shot = { $piece } non può sparare a { $target }: { $because }.
rules-log-no-shot-aloud = { rules-log-no-shot }
rules-log-weapon-no-shot = { $weapon }: { $refusal }
rules-log-held-fire = { $piece } non spara.
rules-log-naturals = { $count ->
    [0] Con le facce uscite, non è nessun colpo.
    [one] Con le facce uscite, è un colpo.
   *[other] Con le facce uscite, sono { $count } colpi.
}
rules-not-an-enemy = «{ $target }» non è un nemico di { $piece } sul tappeto.
rules-not-now-firing = Nella fase «{ $phase }» non spara nessuno.
rules-measured = { $answer ->
    [close] { $title }. { $verdict }? Caso dubbio.
   *[plain] { $title }. { $verdict }
}
