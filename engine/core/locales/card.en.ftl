card-numbered = Card { $number }
card-pictured = { $title }
card-key-or-picture = A card needs “{ $key }”, unless it has a picture.
