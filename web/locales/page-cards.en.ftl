page-card = Card
page-card-enlarge = Show this card larger
page-card-due = Turn cards up in the tray
page-card-try = Try cards that the camera reads
page-card-draw = Turn a card up in the tray
