flow-log-turn = Comincia il turno { $turn }.
flow-log-faces = { $purpose }: { $faces }.
flow-log-count = { $count ->
    [0] { $purpose }, con { $needs }+: nessun successo.
    [one] { $purpose }, con { $needs }+: un successo.
   *[other] { $purpose }, con { $needs }+: { $count } successi.
}
flow-log-roll = { $count ->
    [0] { $purpose }, con { $needs }+: { $faces }, nessun successo.
    [one] { $purpose }, con { $needs }+: { $faces }, un successo.
   *[other] { $purpose }, con { $needs }+: { $faces }, { $count } successi.
}
flow-ask-dice = { $purpose }: tirate { $dice }D6.
flow-ask-successes = { $purpose }: tirate { $dice }D6, successo con { $needs }+.
flow-enter-faces = { $dice ->
    [one] Inserisci il dado
   *[other] Inserisci i dadi
}
flow-enter-count = Conta i successi
flow-successes = Successi
flow-roll-close-call = Caso dubbio
flow-not-now = Ora non si può. { $asked }
flow-wrong-dice = { $dice ->
    [one] Questo tiro si fa con un dado.
   *[other] Questo tiro si fa con { $dice } dadi.
}
flow-log-turn-aloud = Turno { $turn }.
flow-ask-dice-aloud = { $dice ->
    [1] { $purpose }. Un dado.
   *[other] { $purpose }. { OPENING($dice) } dadi.
}
flow-ask-successes-aloud = { $purpose }. { DICE($dice, $needs) }.
flow-call-test = { $count ->
    [0] Fallito.
   *[other] Riuscito.
}
flow-call-successes = { $count ->
    [0] Nessun successo.
    [1] Un successo.
   *[other] { OPENING($count) } successi.
}
flow-no-such-face = Un D{ $sides } non può dare { $face }.
flow-needs-high = { $needs }+
flow-needs-low = { $needs } o meno
flow-ask-any-dice = { $purpose }: tira { $dice }D{ $sides }.
flow-ask-any-dice-aloud = { flow-ask-dice-aloud }
flow-ask-any-roll = { $purpose }: tira { $dice }D{ $sides }, con { $needs }.
flow-ask-any-roll-aloud = { $purpose }. { $call }
flow-faces-shown = { $faces },{" "}
flow-log-low = { $purpose }, con { $needs } o meno: { $faces }{ $count ->
    [0] nessun successo
    [one] un successo
   *[other] { $count } successi
}.
flow-call-dice = { DICE($dice, $needs) }.
flow-call-any-dice = { $dice ->
    [1] Un dado
   *[other] { OPENING($dice) } dadi
}, da { WORD($needs) } { $way ->
    [low] in giù
   *[high] in su
}.
flow-coloured-die = { $colour ->
    [red] il dado rosso
   *[white] il dado bianco
}
