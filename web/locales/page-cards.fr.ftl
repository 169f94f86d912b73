page-card = Carte
page-card-enlarge = Agrandir cette carte
page-card-due = Retournez les cartes dans la piste
page-card-try = Essayer les cartes lues par la caméra
page-card-draw = Retourner une carte dans la piste
