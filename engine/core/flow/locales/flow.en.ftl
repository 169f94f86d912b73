flow-log-turn = Turn { $turn } begins.
flow-log-faces = { $purpose }: { $faces }.
flow-log-count = { $count ->
    [0] { $purpose }, for { $needs }+: no success.
    [one] { $purpose }, for { $needs }+: one success.
   *[other] { $purpose }, for { $needs }+: { $count } successes.
}
flow-log-roll = { $count ->
    [0] { $purpose }, for { $needs }+: { $faces }, no success.
    [one] { $purpose }, for { $needs }+: { $faces }, one success.
   *[other] { $purpose }, for { $needs }+: { $faces }, { $count } successes.
}
flow-ask-dice = { $purpose }: roll { $dice }D6.
flow-ask-successes = { $purpose }: roll { $dice }D6 for { $needs }+.
flow-enter-faces = { $dice ->
    [one] Enter the die
   *[other] Enter the dice
}
flow-enter-count = Count the successes
flow-successes = Successes
flow-roll-close-call = Close call
flow-not-now = That cannot be done now. { $asked }
flow-wrong-dice = { $dice ->
    [one] This roll is of one die.
   *[other] This roll is of { $dice } dice.
}
flow-log-turn-aloud = Turn { WORD($turn) }.
flow-ask-dice-aloud = { $dice ->
    [1] { $purpose }. One die.
   *[other] { $purpose }. { OPENING($dice) } dice.
}
flow-ask-successes-aloud = { $purpose }. { DICE($dice, $needs) }.
flow-call-test = { $count ->
    [0] Failed.
   *[other] Passed.
}
flow-call-successes = { $count ->
    [0] No success.
    [1] One success.
   *[other] { OPENING($count) } successes.
}
flow-no-such-face = A D{ $sides } cannot show { $face }.
flow-needs-high = { $needs }+
flow-needs-low = { $needs } or less
flow-ask-any-dice = { $purpose }: roll { $dice }D{ $sides }.
flow-ask-any-dice-aloud = { flow-ask-dice-aloud }
flow-ask-any-roll = { $purpose }: roll { $dice }D{ $sides } for { $needs }.
flow-ask-any-roll-aloud = { $purpose }. { $call }
flow-faces-shown = { $faces },{" "}
flow-log-low = { $purpose }, for { $needs } or less: { $faces }{ $count ->
    [0] no success
    [one] one success
   *[other] { $count } successes
}.
flow-call-dice = { DICE($dice, $needs) }.
flow-call-any-dice = { $dice ->
    [1] One die
   *[other] { OPENING($dice) } dice
}, needing { WORD($needs) } { $way ->
    [low] or less
   *[high] or more
}.
flow-coloured-die = { $colour ->
    [red] the red die
   *[white] the white die
}
