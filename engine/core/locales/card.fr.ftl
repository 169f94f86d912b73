card-numbered = Carte { $number }
card-pictured = { $title }
card-key-or-picture = Une carte doit avoir « { $key } », sauf si elle a une image.
