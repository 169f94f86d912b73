page-card = Card
page-card-enlarge = Show this card larger
