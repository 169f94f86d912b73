dread-a-fate-card = une carte Destin
dread-a-damage-card = une carte Dégât
dread-card-by-hand = Appliquez « { $title } » à la main.
dread-card-by-hand-aloud = Suivez la carte.
dread-ask-kind = Quel type de Dégât est « { $title } » ? Le boîtier le demande une fois par partie.
dread-ask-kind-aloud = Quel type de carte est-ce ?
dread-numbered-fate = Carte Destin { $number }
dread-numbered-damage = Carte Dégât { $number }
