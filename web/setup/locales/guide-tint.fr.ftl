guide-tint-title = Couleur des cartes : { $colour }
guide-tint-own = La vôtre
guide-tint-other = Autre
guide-tint-camera = Assortir à mon tapis
guide-tint-preview = Un navire sur sa carte, tel qu’il paraîtra sur le tapis
