dread-a-fate-card = a Fate card
dread-a-damage-card = a Damage card
dread-card-by-hand = Apply “{ $title }” by hand.
dread-card-by-hand-aloud = Do as it says.
dread-ask-kind = What kind of Damage is “{ $title }”? The box asks once a game.
dread-ask-kind-aloud = What kind of card is that?
dread-numbered-fate = Fate card { $number }
dread-numbered-damage = Damage card { $number }
