unit-paces = { $amount ->
    [one] { $amount } passo
   *[other] { $amount } passi
}
unit-cm = { $amount } cm
unit-mm = { $amount } mm
unit-text = { $text }
