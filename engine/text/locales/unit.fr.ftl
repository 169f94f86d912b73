unit-paces = { $amount } pas
unit-cm = { $amount } cm
unit-mm = { $amount } mm
unit-text = { $text }
