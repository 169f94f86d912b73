poses-line = { $source }, line { $line }
poses-no-pieces = Each line must be a JSON object whose "pieces" gives a pose for each name.
poses-twice = “{ $name }” is given twice.
poses-unknown-piece = The table file has no piece called “{ $name }”.
poses-unknown-piece-near = The table file has no piece called “{ $name }”. Did you mean “{ $nearest }”?
