page-card = Carte
page-card-enlarge = Agrandir cette carte
