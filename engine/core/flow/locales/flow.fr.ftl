flow-log-turn = Le tour { $turn } commence.
flow-log-faces = { $purpose } : { $faces }.
flow-log-count = { $count ->
    [0] { $purpose }, sur { $needs }+ : aucune réussite.
    [one] { $purpose }, sur { $needs }+ : une réussite.
   *[other] { $purpose }, sur { $needs }+ : { $count } réussites.
}
flow-log-roll = { $count ->
    [0] { $purpose }, sur { $needs }+ : { $faces }, aucune réussite.
    [one] { $purpose }, sur { $needs }+ : { $faces }, une réussite.
   *[other] { $purpose }, sur { $needs }+ : { $faces }, { $count } réussites.
}
flow-ask-dice = { $purpose } : lancez { $dice }D6.
flow-ask-successes = { $purpose } : lancez { $dice }D6, réussite sur { $needs }+.
flow-enter-faces = { $dice ->
    [one] Saisir le dé
   *[other] Saisir les dés
}
flow-enter-count = Compter les réussites
flow-successes = Réussites
flow-roll-close-call = Cas limite
flow-not-now = Ce n’est pas possible maintenant. { $asked }
flow-wrong-dice = { $dice ->
    [one] Ce jet se fait avec un seul dé.
   *[other] Ce jet se fait avec { $dice } dés.
}
flow-log-turn-aloud = Tour { WORD($turn) }.
flow-ask-dice-aloud = { $dice ->
    [1] { $purpose }. Un dé.
   *[other] { $purpose }. { OPENING($dice) } dés.
}
flow-ask-successes-aloud = { $purpose }. { DICE($dice, $needs) }.
flow-call-test = { $count ->
    [0] Raté.
   *[other] Réussi.
}
flow-call-successes = { $count ->
    [0] Aucune réussite.
    [1] Une réussite.
   *[other] { OPENING($count) } réussites.
}
flow-no-such-face = Un D{ $sides } ne peut pas donner { $face }.
flow-needs-high = { $needs }+
flow-needs-low = { $needs } ou moins
flow-ask-any-dice = { $purpose } : lancez { $dice }D{ $sides }.
flow-ask-any-dice-aloud = { flow-ask-dice-aloud }
flow-ask-any-roll = { $purpose } : lancez { $dice }D{ $sides }, à { $needs }.
flow-ask-any-roll-aloud = { $purpose }. { $call }
flow-faces-shown = { $faces },{" "}
flow-log-low = { $purpose }, à { $needs } ou moins : { $faces }{ $count ->
    [0] aucune réussite
    [one] une réussite
   *[other] { $count } réussites
}.
flow-call-dice = { DICE($dice, $needs) }.
flow-call-any-dice = { $dice ->
    [1] Un dé
   *[other] { OPENING($dice) } dés
}, sur { WORD($needs) } { $way ->
    [low] ou moins
   *[high] ou plus
}.
flow-coloured-die = { $colour ->
    [red] le dé rouge
   *[white] le dé blanc
}
