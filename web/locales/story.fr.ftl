story-report = Rapport de bataille
story-unfinished = La bataille n’est pas terminée.
story-tracks = Le sillage de chaque pièce et sa position finale. Les pièces sorties du tapis sont barrées.
story-turn = { $turn ->
    [0] Préparation
   *[other] Tour { $turn }
}
story-picture = L’image de la caméra, avec les lignes qui ont décidé.
story-recovery = Le boîtier demande votre attention
story-upload = Le fichier envoyé
