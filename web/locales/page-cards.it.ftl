page-card = Carta
page-card-enlarge = Ingrandisci questa carta
