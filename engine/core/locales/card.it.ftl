card-numbered = Carta { $number }
card-pictured = { $title }
card-key-or-picture = Una carta deve avere «{ $key }», a meno che abbia un’immagine.
