dread-a-fate-card = una carta Destino
dread-a-damage-card = una carta Danno
dread-card-by-hand = Applicate «{ $title }» a mano.
dread-card-by-hand-aloud = Fate ciò che dice.
dread-ask-kind = Che tipo di Danno è «{ $title }»? La scatola lo chiede una volta per partita.
dread-ask-kind-aloud = Che tipo di carta è?
dread-numbered-fate = Carta Destino { $number }
dread-numbered-damage = Carta Danno { $number }
