survey-lay-sheet = Posez la feuille à plat dans ces parties du tapis : { $places }.
survey-south-west = sud-ouest
survey-south = sud
survey-south-east = sud-est
survey-west = ouest
survey-middle = centre
survey-east = est
survey-north-west = nord-ouest
survey-north = nord
survey-north-east = nord-est
survey-done = Le relevé est terminé.
survey-quality = Le relevé est juste à { $within } près pour toute distance jusqu’à 60 cm.
survey-print-scaled = La feuille a été imprimée à { $percent } % de sa taille : l’échelle vient donc des repères. Imprimez-la à 100 % pour un meilleur relevé.
survey-print-stretched = La feuille a été imprimée avec { $percent } % d’écart entre sa longueur et sa largeur : le relevé est moins sûr. Imprimez-la sur une autre imprimante pour un meilleur relevé.
survey-started-again = Un repère a bougé : le relevé a recommencé.
survey-no-sheet = L’image montre trop peu de la feuille de relevé. Posez-la sur le tapis et retirez vos mains.
survey-hold-still = Laissez la feuille immobile un instant.
survey-move-on = La feuille a déjà été vue ici.
survey-not-flat = La feuille n’est pas à plat. Lissez-la, sans rien dessous.
survey-other-size = Cette image n’a pas la taille des précédentes. Gardez le même réglage de la caméra du début à la fin.
survey-reference-on-sheet = Ces repères ont des numéros que la feuille de relevé utilise aussi : { $ids }. Donnez-leur des numéros hors de 76 à 99.
survey-nothing-yet = Aucune image n’a montré à la fois la feuille de relevé et les repères.
survey-file-damaged = Cet étalonnage est endommagé. Refaites le relevé.
survey-photo-unused = { $photo } n’a pas servi. { $cause }
survey-photo-unusable = Aucune photo n’a pu servir au relevé. { $photo } : { $cause }
survey-saved = { $positions ->
    [one] { $file } est enregistré, d’après une position de la feuille.
   *[other] { $file } est enregistré, d’après { $positions } positions de la feuille.
}
survey-would-overwrite = { $file } est l’un des fichiers dont le relevé se sert. Choisissez un autre nom pour l’étalonnage.
