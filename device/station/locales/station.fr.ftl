station-in-use = Un autre Weathergage utilise déjà { $path }. Arrêtez-le d’abord, ou indiquez un autre dossier avec --data.
station-frame-failed = La dernière image n’a pas pu être lue. Le boîtier réessaie.
station-simulated = Une caméra simulée
station-damaged = Le fichier des parties était endommagé. Il a été mis de côté, intact, dans { $path }.
station-cannot-mend = Le fichier des parties est endommagé, et ne peut pas être remplacé. { $cause }
station-copy-on-offer = { $games ->
    [one] Une copie saine contient une partie, jusqu’au tour { $turn }.
   *[other] Une copie saine contient { $games } parties, la dernière jusqu’au tour { $turn }.
}
station-no-copy = Il n’existe aucune copie saine.
station-restore = Restaurer la copie
station-restore-keeps = Il peut y manquer les dernières étapes. La restaurer ne retire aucune partie. D’ici là, le boîtier la propose à chaque démarrage.
station-not-now = Pas maintenant
station-no-good-step = Elle n’a aucune étape antérieure à laquelle revenir. Vous pouvez la supprimer sous Parties, dans le menu.
station-rewind = Revenir à sa dernière étape saine
station-rewind-keeps = Les entrées suivantes restent au journal, comme annulées.
station-carry-on = Continuer sans
station-file-passed-over = Le boîtier a démarré sans ce fichier et ne l’a pas modifié.
station-file-read-in-part = Le boîtier utilise les réglages qu’il a pu lire, et ceux par défaut pour le reste. Il n’a pas modifié le fichier.
station-no-such-remedy = Cette solution n’est plus proposée.
station-zip-not-a-game = { $source } est un fichier zip, mais ne contient pas de « game.json » entier. Rien n’a été importé.
station-zip-too-many = { $source } contient trop de fichiers : la limite est de { $most } images. Rien n’a été importé.
station-mended = Il a été réparé grâce aux copies de secours, et rien n’a été perdu.
station-mended-in-part = Il a été réparé grâce aux copies de secours, mais elles ne contenaient pas tout. Vérifiez les dernières étapes de votre dernière partie.
station-understood = Compris
station-disk-full = La carte du boîtier est pleine. Pour faire de la place, supprimez une ancienne partie sous Parties, dans le menu.
station-disk-read-only = La carte du boîtier refuse toute écriture, ce qui est souvent un signe d’usure. Téléchargez une sauvegarde, et changez de carte.
station-see-the-page = Le boîtier a besoin de son propriétaire. Regardez la page sur votre téléphone.
station-cannot-keep = { $what ->
    [games] Les parties enregistrées ne peuvent pas être ouvertes, et on ne peut donc pas jouer.
    [changes] Le boîtier montre ce qu’il peut lire des parties, mais ne peut rien enregistrer. Téléchargez une sauvegarde, et changez de carte.
    [phones] Les téléphones doivent se reconnecter, et seront oubliés à l’arrêt du boîtier.
   *[disk] Rien ne peut être enregistré pour l’instant. Les parties enregistrées restent lisibles.
}
