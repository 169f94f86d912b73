ring-compass = { $point ->
   *[n] nord
    [ne] nord-est
    [e] est
    [se] sud-est
    [s] sud
    [sw] sud-ovest
    [w] ovest
    [nw] nord-ovest
}
ring-wind = Il vento soffia verso { $towards }.
ring-wind-strength = Il vento soffia verso { $towards } con forza { $strength }.
ring-bearing = L’anello punta verso { $towards }.
ring-count = L’anello conta { $number }.
ring-level = Il livello è al { $percent }%.
ring-shot = { $dice ->
    [one] Un dado, nella fascia di gittata { $band }.
   *[other] { $dice } dadi, nella fascia di gittata { $band }.
}
ring-shot-needs = { $dice ->
    [one] Un dado, che colpisce con { $needs } o più.
   *[other] { $dice } dadi, che colpiscono con { $needs } o più.
}
ring-verdict = { $status ->
   *[legal] La mossa è valida.
    [conditional] La mossa è valida solo a una condizione.
    [illegal] La mossa non è valida.
    [close] La mossa è troppo al limite per decidere.
}
ring-doubt = La scatola ha bisogno che i giocatori decidano.
ring-taken = La pressione è stata accettata.
ring-next-choice = Scegli passa alla scelta successiva.
ring-phase = Fase { $number }: { $phase }.
ring-turn = Tocca a: { $seat }.
ring-keep-holding = Tieni premuti i due pulsanti per spegnere.
ring-shutting-down = Spegnimento in corso. Aspetta la croce fissa prima di staccare la spina.
ring-safe = Puoi staccare la spina.
ring-align = La luce fissa deve puntare a nord, con la coda che cresce in senso orario.
ring-measuring = Nuova osservazione del tavolo.
ring-dark = L’anello è spento.
ring-verdict-needs = La mossa è valida solo con un tiro di { $needs } o più.
ring-shot-low = { $dice ->
    [one] Un dado, che colpisce
   *[other] { $dice } dadi, che colpiscono
} con { $needs } o meno.
