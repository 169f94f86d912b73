term-bad-amount = «{ $value }» non è una quantità. Scrivi un numero intero o dei dadi, come 3, D3 o 2D6+1.
term-amount-too-large = «{ $value }» supera i limiti di una quantità: { $dice } dadi da 2 a { $sides } facce, e un numero fino a { $fixed }.
term-too-many-tests = Una condizione può contenere al massimo { $most } verifiche.
term-no-brackets = Una condizione non ha parentesi. Scrivi «a and b or a and c»: «and» lega per primo.
term-incomplete = Manca qualcosa alla condizione «{ $condition }». Una condizione completa è come «range over 12».
term-unknown-fact = «{ $name }» non è noto qui. Qui una condizione può nominare { $choices }.
term-unknown-fact-near = «{ $name }» non è noto qui. Intendevi «{ $nearest }»?
term-word-alone = «{ $word }» non può stare da solo. Scrivi «{ $fact } is { $word }», o separa più parole con virgole.
term-flag-compared = «{ $fact }» è solo vero o falso. Scrivi «{ $fact }» o «not { $fact }».
term-needs-word = «{ $fact }» è una parola. Scrivi per esempio «{ $fact } is { $example }».
term-needs-number = «{ $fact }» è un numero. Confrontalo, come in «{ $fact } over 3» o «{ $fact } at most 3».
term-not-number = «{ $fact }» va confrontato con un numero, non con «{ $value }».
term-always = sempre
term-either = { $first } o { $second }
term-not = non { $fact }
term-compared = { $comparison ->
    [is-not] { $fact } non è { $value }
    [over] { $fact } oltre { $value }
    [under] { $fact } sotto { $value }
    [at-least] { $fact } almeno { $value }
    [at-most] { $fact } al massimo { $value }
   *[is] { $fact }: { $value }
}
