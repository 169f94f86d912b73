guide-tint-title = Couleur des cartes : { $colour }
guide-tint-own = La vôtre
guide-tint-other = Autre
guide-tint-camera = Assortir à mon tapis
guide-tint-preview = Un navire sur sa carte, tel qu’il paraîtra sur le tapis
guide-tint-strength = Marqueurs
guide-tint-usual = Pour tout éclairage
guide-tint-faint = Discrets, sous une bonne lampe
