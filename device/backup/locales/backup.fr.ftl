backup-is-not-one = { $source } n’est pas une sauvegarde de boîtier. Pour une seule partie exportée, utilisez Importer dans les parties enregistrées.
backup-not-whole = { $source } est tronqué ou endommagé. Téléchargez-le de nouveau, ou choisissez une sauvegarde plus ancienne.
backup-too-many = { $source } dépasse la limite de { $most } fichiers.
backup-no-room = Il manque { $megabytes } Mo sur la carte du boîtier pour cette sauvegarde.
backup-interrupted = Le fichier n’est pas arrivé en entier. Choisissez-le de nouveau.
backup-busy = Une restauration est déjà en cours. Attendez qu’elle se termine.
backup-unchanged = Rien n’a changé sur le boîtier.
backup-in-part = La restauration est partielle. Recommencez pour la terminer : aucune partie n’est ajoutée deux fois.
backup-restored = { $count ->
    [0] La sauvegarde est restaurée.
    [one] La sauvegarde est restaurée, avec une partie.
   *[other] La sauvegarde est restaurée, avec { $count } parties.
}
backup-already-here = { $count ->
    [one] Une partie était déjà sur le boîtier.
   *[other] { $count } parties étaient déjà sur le boîtier.
}
backup-kept = Les fichiers remplacés sont conservés sur le boîtier, dans « { $folder } ».
backup-was-unreadable = { $name } était illisible lors de la sauvegarde.
backup-by-hand = La sauvegarde désigne un fichier comme caméra, ou un périphérique audio particulier. Cela ne se règle qu’en modifiant box.toml.
backup-stops-early = « { $title } » avait des ordres encore secrets. La partie reprend avant qu’ils soient donnés, au tour { $turn } : redonnez-les, et rejouez à partir de là.
backup-other-game-open = La partie ouverte n’a pas changé. Celle de la sauvegarde est sous Parties, dans le menu.
