term-bad-amount = “{ $value }” is not an amount. Write a whole number or dice, such as 3, D3 or 2D6+1.
term-amount-too-large = “{ $value }” is past the limits of an amount: { $dice } dice of 2 to { $sides } sides, and a number up to { $fixed }.
term-too-many-tests = A condition can hold at most { $most } tests.
term-no-brackets = A condition has no brackets. Write “a and b or a and c”: “and” binds first.
term-incomplete = Something is missing from the condition “{ $condition }”. A whole one is like “range over 12”.
term-unknown-fact = “{ $name }” is not known here. A condition here can name { $choices }.
term-unknown-fact-near = “{ $name }” is not known here. Did you mean “{ $nearest }”?
term-word-alone = “{ $word }” cannot stand alone. Write “{ $fact } is { $word }”, or list several words with commas.
term-flag-compared = “{ $fact }” is only true or false. Write “{ $fact }” or “not { $fact }”.
term-needs-word = “{ $fact }” is a word. Write something like “{ $fact } is { $example }”.
term-needs-number = “{ $fact }” is a number. Compare it, as in “{ $fact } over 3” or “{ $fact } at most 3”.
term-not-number = “{ $fact }” must be compared with a number, not “{ $value }”.
term-always = always
term-either = { $first } or { $second }
term-not = not { $fact }
term-compared = { $comparison ->
    [is-not] { $fact } is not { $value }
    [over] { $fact } over { $value }
    [under] { $fact } under { $value }
    [at-least] { $fact } at least { $value }
    [at-most] { $fact } at most { $value }
   *[is] { $fact } is { $value }
}
