unit-paces = { $amount ->
    [one] { $amount } pace
   *[other] { $amount } paces
}
unit-cm = { $amount } cm
unit-mm = { $amount } mm
unit-text = { $text }

## Lengths to be read aloud: a whole number, which $count puts in words, and some quarters

unit-count = { $count ->
    [0] zero
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
   *[other] { $count }
}
unit-minus = minus { $length }
unit-spoken-paces = { $whole ->
    [0] { $quarters ->
       *[0] zero paces
        [1] a quarter of a pace
        [2] half a pace
        [3] three quarters of a pace
    }
    [1] { $quarters ->
       *[0] one pace
        [1] a pace and a quarter
        [2] a pace and a half
        [3] a pace and three quarters
    }
   *[other] { $quarters ->
       *[0] { $count } paces
        [1] { $count } and a quarter paces
        [2] { $count } and a half paces
        [3] { $count } and three quarter paces
    }
}
unit-spoken-cm = { $quarters ->
    [2] { $whole ->
        [0] half a centimetre
       *[other] { $count } and a half centimetres
    }
   *[0] { $whole ->
        [1] one centimetre
       *[other] { $count } centimetres
    }
}
unit-spoken-mm = { $whole ->
    [1] 1 millimetre
   *[other] { $whole } millimetres
}
unit-dice = { $dice ->
    [1] One die, { $needs ->
        [1] any roll
        [2] needing two or more
        [3] needing three or more
        [4] needing four or more
        [5] needing five or more
        [6] needing a six
       *[other] no chance
    }
   *[other] { OPENING($dice) } dice, { $needs ->
        [1] any roll
        [2] needing twos
        [3] needing threes
        [4] needing fours
        [5] needing fives
        [6] needing sixes
       *[other] no chance
    }
}
unit-numbered = { $name } number { WORD($number) }
unit-in-turn = { $first } { $then }
unit-in-turn-aloud = { $first } { $then }
unit-sign-dice = { $number ->
    [1] one die
   *[other] { WORD($number) } dice
}
unit-sign-die = D { WORD($number) }
unit-sign-or-more = { $number } or more
unit-sign-plus = plus { $number }
unit-sign-minus = minus { $number }
unit-sign-times = times { $number }
unit-sign-divided = divided by { $number }
unit-sign-degrees = { $number ->
    [one] { $number } degree
   *[other] { $number } degrees
}
unit-sign-to = to
unit-inches = { $amount }″
unit-spoken-inches = { $whole ->
    [0] { $quarters ->
   *[0] zero inches
    [1] a quarter of an inch
    [2] half an inch
    [3] three quarters of an inch
}
    [1] { $quarters ->
   *[0] one inch
    [1] an inch and a quarter
    [2] an inch and a half
    [3] an inch and three quarters
}
   *[other] { $count } { $quarters ->
   *[0] inches
    [1] and a quarter inches
    [2] and a half inches
    [3] and three quarter inches
}
}
