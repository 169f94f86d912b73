dread-ask-illegal = { $piece }: { $verdict } Accettate o rifate la mossa?
dread-move-done = { $piece } ha mosso
dread-ask-status = { $count ->
    [0] Nessuno stato da risolvere in questo turno.
    [one] C’è uno stato da risolvere.
   *[other] Ci sono { $count } stati da risolvere.
}
dread-on-to-fate = Passa al Destino
