poses-line = { $source }, ligne { $line }
poses-no-pieces = Chaque ligne doit être un objet JSON dont « pieces » donne une position pour chaque nom.
poses-twice = « { $name } » est donné deux fois.
poses-unknown-piece = Le fichier de table n’a aucune pièce nommée « { $name } ».
poses-unknown-piece-near = Le fichier de table n’a aucune pièce nommée « { $name } ». Vouliez-vous dire « { $nearest } » ?
