table-log-opened = La partita comincia.
table-log-plain = La partita prosegue.
table-log-chosen = I giocatori scelgono «{ $label }».
table-log-chosen-by = { $by } sceglie «{ $label }».
table-log-accepted = { $because ->
    [hand] La posizione di { $piece } è indicata a mano.
   *[camera] La posizione attuale di { $piece } è accettata.
}
table-log-return = { $piece } deve tornare al suo posto.
table-log-tape = Col metro, { $firer } è a { $range } da { $target }.
table-log-overruled = I giocatori decidono per { $firer } e { $target }: { $answer }.
table-log-rolled = La scatola tira { $die } per { $firer } e { $target }: { $answer }.
table-log-changed = Il terreno o i marcatori vengono modificati.
table-log-note = Nota: { $text }
table-log-undone = Annullato: { $step }
table-log-paused = La partita viene messa da parte.
table-log-resumed = La partita riprende.
table-answer-band = { $value ->
    [short] corta gittata
    [medium] media gittata
    [long] lunga gittata
   *[out] fuori gittata
}
table-answer-contact = { $value ->
    [true] a contatto
   *[false] non a contatto
}
table-answer-arc = { $value ->
    [bow] arco di prua
    [starboard] arco di dritta
    [stern] arco di poppa
    [port] arco di sinistra
   *[split] fra due archi
}
table-answer-enfilade = { $value ->
    [bow] infilata di prua
    [stern] infilata di poppa
   *[none] nessuna infilata
}
table-answer-sight = { $value ->
    [clear] visuale libera
    [masked] bersaglio coperto
   *[blocked] nessuna linea di vista
}
table-field = { $field ->
    [band] Gittata
    [contact] Contatto
    [arc] Arco
    [enfilade] Infilata
   *[sight] Linea di vista
}
table-close-call = Caso dubbio fra { $firer } e { $target }: { $first } o { $second }? Verificate col metro o tirate un D6.
table-close-rule = Decidiamo: { $answer }
table-close-roll = Fai tirare il dado alla scatola
table-tape = Misura col metro
table-tape-gap = Distanza fra le basette
table-not-seen = La fotocamera non vede { $piece } da fermo. Scopri il pezzo o posizionalo a mano.
table-no-such-answer = «{ $value }» non è un valore possibile di { $field }.
table-off-the-mat = { $piece } finirebbe fuori dal tappeto.
table-not-close = Non è un caso dubbio fra { $firer } e { $target }: non c’è nulla da tirare.
table-same-piece = { $piece } compare due volte. Indica due pezzi diversi.
table-no-such-piece = Nessun pezzo si chiama «{ $piece }».
table-not-in-play = { $piece } non è sul tappeto.
table-nudge = { $way ->
    [ahead] { $length } avanti
    [astern] { $length } indietro
    [starboard] { $length } a dritta
   *[port] { $length } a sinistra
}
table-twist = { $way ->
    [clockwise] { $degrees }° in senso orario
   *[anticlockwise] { $degrees }° in senso antiorario
}
table-accept = Accetta questa posizione
table-put-back = Lo rimettiamo a posto
table-awaited = Porta { $piece } al suo posto: { $steps }.
table-out-of-turn = { $piece } ha cambiato posto fuori turno. Per tornare dov’era: { $steps }.
table-in-contact = La fotocamera ha perso { $piece } accanto a { $other }. Sono a contatto?
table-apart = Non sono a contatto
table-touches = { $piece } è a contatto con { $other }
table-gone = Il tappeto è vuoto dove si trovava { $piece }. Che cosa è successo?
table-lifted = Solo sollevato: mantieni il suo posto
table-pair = { $first } → { $second }
table-point = Punto
table-within = Preciso entro { $length }.
table-range = { $band ->
    [short] { $range }: corta gittata.
    [medium] { $range }: media gittata.
    [long] { $range }: lunga gittata.
   *[out] { $range }: fuori gittata.
}
table-contact = Le basette sono a contatto.
table-arc = { $arc ->
    [bow] { $target } è nell’arco di prua.
    [starboard] { $target } è nell’arco di dritta.
    [stern] { $target } è nell’arco di poppa.
    [port] { $target } è nell’arco di sinistra.
   *[split] Nessun arco contiene la maggior parte di { $target }.
}
table-enfilade = { $end ->
    [bow] Tiro d’infilata, dalla prua di { $target }.
   *[stern] Tiro d’infilata, dalla poppa di { $target }.
}
table-sight = { $sight ->
    [clear] La visuale su { $target } è libera.
    [masked] Un ostacolo copre in parte { $target }.
   *[blocked] Nessuna linea di vista raggiunge { $target }.
}
table-could-be = Caso dubbio: { $first } o { $second }.
table-unseen = La fotocamera non vede { $piece }: si usa l’ultima posizione nota.
table-log-unreadable = Questa voce è illeggibile.
table-side = { $side ->
    [red] Rosso
    [blue] Blu
   *[none] Neutrale
}
table-concede = { $side } si arrende
table-confirm-concede = Terminare ora la partita? { $side } si arrende e { $winner } vince.
table-confirm-end = Questo pone fine alla partita. Confermi?
table-concede-own-side = Puoi arrenderti solo per la tua parte.
table-log-secrets-shown = Gli ordini segreti erano già stati mostrati a tutti. Ogni giocatore può ritirare i propri, dal menu, e darne di nuovi.
table-log-answered = I giocatori rispondono a: «{ $question }»
table-log-terrain-removed = { $piece } non è sul tappeto e non conta più.
table-log-moves-kept = { $count ->
    [0] Non resta alcuna mossa in sospeso da conservare.
   *[other] Le mosse in sospeso sono conservate per dopo: { $pieces }.
}
table-not-terrain = «{ $piece }» non è un terreno che porta un marcatore.
table-terrain-in-view = La fotocamera vede { $piece } sul tappeto. Prima togli questo terreno.
table-terrain-unseen = La fotocamera non ha visto { $piece }, che quindi non blocca né la vista né le mosse. Scopri il suo marcatore, o posiziona questo terreno a mano.
table-terrain-awaited = { $piece } conta ancora dove indica la carta. Rimetti lì questo terreno.
table-terrain-left-out = Terreno non contato, perché la fotocamera non l’ha visto: { $pieces }. Controlla a occhio.
table-sight-unchecked = La vista su { $target } non è certa: un terreno potrebbe ostacolarla.
table-place-by-hand = Posizionalo a mano
table-remove-terrain = Non è sul tappeto
table-kept-move = Rimetti { $piece } dove finiva la sua mossa: { $steps }.
table-kept-unseen = Rimetti { $piece } dove finiva la sua mossa, come mostra la carta.
table-forget-move = Dimentica quella mossa
