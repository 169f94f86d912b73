unit-paces = { $amount ->
    [one] { $amount } passo
   *[other] { $amount } passi
}
unit-cm = { $amount } cm
unit-mm = { $amount } mm
unit-text = { $text }

## Lengths to be read aloud: a whole number, which $count puts in words, and some quarters

unit-count = { $count ->
    [0] zero
    [1] uno
    [2] due
    [3] tre
    [4] quattro
    [5] cinque
    [6] sei
    [7] sette
    [8] otto
    [9] nove
    [10] dieci
    [11] undici
    [12] dodici
   *[other] { $count }
}
unit-minus = meno { $length }
unit-spoken-paces = { $whole ->
    [0] { $quarters ->
       *[0] zero passi
        [1] un quarto di passo
        [2] mezzo passo
        [3] tre quarti di passo
    }
    [1] { $quarters ->
       *[0] un passo
        [1] un passo e un quarto
        [2] un passo e mezzo
        [3] un passo e tre quarti
    }
   *[other] { $quarters ->
       *[0] { $count } passi
        [1] { $count } passi e un quarto
        [2] { $count } passi e mezzo
        [3] { $count } passi e tre quarti
    }
}
unit-spoken-cm = { $quarters ->
    [2] { $whole ->
        [0] mezzo centimetro
        [1] un centimetro e mezzo
       *[other] { $count } centimetri e mezzo
    }
   *[0] { $whole ->
        [1] un centimetro
       *[other] { $count } centimetri
    }
}
unit-spoken-mm = { $whole ->
    [1] un millimetro
   *[other] { $whole } millimetri
}
unit-dice = { $dice ->
    [1] Un dado
   *[other] { OPENING($dice) } dadi
}, { $needs ->
    [1] con qualsiasi tiro
    [2] da due in su
    [3] da tre in su
    [4] da quattro in su
    [5] da cinque in su
    [6] solo col sei
   *[other] senza speranza
}
unit-numbered = { $name } numero { WORD($number) }
unit-in-turn = { $first } { $then }
unit-in-turn-aloud = { $first } { $then }
unit-sign-dice = { $number ->
    [1] un dado
   *[other] { WORD($number) } dadi
}
unit-sign-die = D { WORD($number) }
unit-sign-or-more = { $number } o più
unit-sign-plus = più { $number }
unit-sign-minus = meno { $number }
unit-sign-times = per { $number }
unit-sign-divided = diviso { $number }
unit-sign-degrees = { $number ->
    [one] { $number } grado
   *[other] { $number } gradi
}
unit-sign-to = verso
unit-inches = { $amount }″
unit-spoken-inches = { $whole ->
    [0] { $quarters ->
   *[0] zero pollici
    [1] un quarto di pollice
    [2] mezzo pollice
    [3] tre quarti di pollice
}
   *[other] { $whole ->
    [1] un pollice
   *[other] { $count } pollici
}{ $quarters ->
   *[0] {""}
    [1] {" "}e un quarto
    [2] {" "}e mezzo
    [3] {" "}e tre quarti
}
}
