simulated-unknown-piece = La table simulée n’a aucune pièce nommée « { $name } ».
