unit-paces = { $amount ->
    [one] { $amount } pace
   *[other] { $amount } paces
}
unit-cm = { $amount } cm
unit-mm = { $amount } mm
unit-text = { $text }
