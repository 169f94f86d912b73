term-bad-amount = « { $value } » n’est pas une quantité. Écrivez un nombre entier ou des dés, comme 3, D3 ou 2D6+1.
term-amount-too-large = « { $value } » dépasse les limites d’une quantité : { $dice } dés de 2 à { $sides } faces, et un nombre jusqu’à { $fixed }.
term-too-many-tests = Une condition contient au plus { $most } tests.
term-no-brackets = Une condition n’a pas de parenthèses. Écrivez « a and b or a and c » : « and » lie en premier.
term-incomplete = Il manque quelque chose à la condition « { $condition } ». Une condition complète ressemble à « range over 12 ».
term-unknown-fact = « { $name } » n’est pas connu ici. Une condition peut ici nommer { $choices }.
term-unknown-fact-near = « { $name } » n’est pas connu ici. Vouliez-vous dire « { $nearest } » ?
term-word-alone = « { $word } » ne peut pas rester seul. Écrivez « { $fact } is { $word } », ou séparez plusieurs mots par des virgules.
term-flag-compared = « { $fact } » est seulement vrai ou faux. Écrivez « { $fact } » ou « not { $fact } ».
term-needs-word = « { $fact } » est un mot. Écrivez par exemple « { $fact } is { $example } ».
term-needs-number = « { $fact } » est un nombre. Comparez-le, comme dans « { $fact } over 3 » ou « { $fact } at most 3 ».
term-not-number = « { $fact } » doit être comparé à un nombre, et non à « { $value } ».
term-always = toujours
term-either = { $first } ou { $second }
term-not = pas { $fact }
term-compared = { $comparison ->
    [is-not] { $fact } autre que { $value }
    [over] { $fact } au-delà de { $value }
    [under] { $fact } en deçà de { $value }
    [at-least] { $fact } d’au moins { $value }
    [at-most] { $fact } d’au plus { $value }
   *[is] { $fact } : { $value }
}
