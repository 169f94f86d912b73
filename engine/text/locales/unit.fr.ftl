unit-paces = { $amount } pas
unit-cm = { $amount } cm
unit-mm = { $amount } mm
unit-text = { $text }

## Lengths to be read aloud: a whole number, which $count puts in words, and some quarters

unit-count = { $count ->
    [0] zéro
    [1] un
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] onze
    [12] douze
   *[other] { $count }
}
unit-minus = moins { $length }
unit-spoken-paces = { $whole ->
    [0] { $quarters ->
       *[0] zéro pas
        [1] un quart de pas
        [2] un demi-pas
        [3] trois quarts de pas
    }
   *[other] { $quarters ->
       *[0] { $count } pas
        [1] { $count } pas et quart
        [2] { $count } pas et demi
        [3] { $count } pas trois quarts
    }
}
unit-spoken-cm = { $quarters ->
    [2] { $whole ->
        [0] un demi-centimètre
        [1] un centimètre et demi
       *[other] { $count } centimètres et demi
    }
   *[0] { $whole ->
        [one] { $count } centimètre
       *[other] { $count } centimètres
    }
}
unit-spoken-mm = { $whole ->
    [0] zéro millimètre
    [1] un millimètre
   *[other] { $whole } millimètres
}
unit-dice = { $dice ->
    [1] Un dé
   *[other] { OPENING($dice) } dés
}, { $needs ->
    [1] sur tout résultat
    [2] sur deux ou plus
    [3] sur trois ou plus
    [4] sur quatre ou plus
    [5] sur cinq ou plus
    [6] sur six
   *[other] sans aucune chance
}
unit-numbered = { $name } numéro { WORD($number) }
unit-in-turn = { $first } { $then }
unit-in-turn-aloud = { $first } { $then }
unit-sign-dice = { $number ->
    [1] un dé
   *[other] { WORD($number) } dés
}
unit-sign-die = D { WORD($number) }
unit-sign-or-more = { $number } ou plus
unit-sign-plus = plus { $number }
unit-sign-minus = moins { $number }
unit-sign-times = fois { $number }
unit-sign-divided = divisé par { $number }
unit-sign-degrees = { $number ->
    [one] { $number } degré
   *[other] { $number } degrés
}
unit-sign-to = vers
unit-inches = { $amount }″
unit-spoken-inches = { $whole ->
    [0] { $quarters ->
   *[0] zéro pouce
    [1] un quart de pouce
    [2] un demi-pouce
    [3] trois quarts de pouce
}
   *[other] { $count } { $whole ->
    [1] pouce
   *[other] pouces
}{ $quarters ->
   *[0] {""}
    [1] {" "}et quart
    [2] {" "}et demi
    [3] {" "}trois quarts
}
}
