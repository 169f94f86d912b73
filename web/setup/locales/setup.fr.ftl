setup-at = { $place } : { $cause }
setup-needed = Le champ « { $field } » doit être rempli.
setup-mat-first = Indiquez d’abord la taille du tapis.
setup-game-first = Choisissez d’abord le jeu et les flottes.
setup-mat-is = { $width } sur { $depth }
setup-not-millimetres = Cette mesure est en millimètres, et { $typed } mm est trop petit. Pour { $typed } cm, tapez { $cm }. Pour { $typed } pouces, tapez { $inches }.
setup-references-resized = Ce tapis demande des repères de { $size }. Imprimez-les et posez-les de nouveau.
setup-references-moved = Sur ce tapis, les repères changent de place. Posez-les de nouveau.
setup-terrain-would-remove = La partie en cours a aussi { $names }. Garder ou retirer ?
setup-photo-clear = Rien de ce qui est sur la carte ne cache { $target }.
setup-photo-no-terrain = Aucun décor n’a été pris en compte. Le boîtier ne voit une île ou une épave qu’une fois décalquée.
setup-photo-terrain = Seul décor pris en compte : { $names }. Décalquez toute autre île ou épave.
setup-photo-not-found = Introuvables sur la photo, donc pas pris en compte : { $names }.
setup-photo-first = Prenez d’abord une photo.
setup-card-outgrown = Le socle de { $name } recouvre désormais un marqueur de sa carte. Touchez la pièce, reprenez la carte de sa flotte, et imprimez-la.
setup-references-seen = { $seen } sur { $due } dans l’image
setup-terrain-count = { $count ->
    [one] Une île ou épave
   *[other] { $count } îles et épaves
}
setup-terrain-marker = { $count ->
    [0] Il n’y a aucun marqueur de réserve sur le contour ni à côté. Fixez-en un à plat sur la pièce et retirez vos mains.
    [one] Il y a un marqueur de réserve près du contour.
   *[other] Il y a { $count } marqueurs de réserve près du contour. Ne laissez que le sien.
}

setup-source-auto = Celle qui est branchée
setup-source-pi = La caméra du Pi
setup-source-usb = Toute webcam USB
setup-source-webcam = Webcam USB { $number }
setup-camera-unknown = « { $source } » n’est pas l’une des caméras proposées ici.
setup-focus-locked = La mise au point est verrouillée sur le tapis.
setup-focus-resurvey = La mise au point est verrouillée sur le tapis. Cela modifie un peu l’objectif : refaites le relevé.
setup-focus-by-hand = Cette caméra n’a pas de mise au point motorisée. Si l’image est floue, tournez l’objectif à la main.

setup-ruler-agrees = Le boîtier s’accorde avec la règle à { $error } près.
setup-ruler-disagrees = Le boîtier et la règle diffèrent de { $error }.
setup-ruler-figures = Vous avez lu { $ruler }. Le boîtier a mesuré { $measured }, à { $within } près.
setup-ruler-mend-reading = Un tel écart vient d’ordinaire d’une étourderie. Donnez la lecture en millimètres, et vérifiez la taille du tapis.
setup-ruler-mend-mat = Vérifiez la taille du tapis et la place de chaque repère, ou faites le relevé.
setup-ruler-mend-sheet = Mesurez la barre de la feuille de relevé. Si elle ne fait pas 200 mm, réimprimez-la à 100 %. Refaites ensuite le relevé.

setup-height-needed = { $name } a un marqueur surélevé : il faut la hauteur de la caméra. Indiquez-la à la première étape.
setup-card-seen = { $count ->
    [one] La caméra voit le marqueur { $ids }.
   *[other] La caméra voit les marqueurs { $ids }.
}
setup-card-taken = L’association retire cette carte à { $names }.
setup-card-single = Un marqueur seul est supposé au centre du socle. Si la carte en a deux, posez les deux dans le cercle.
setup-card-changed = Une autre carte se trouve dans le cercle. Vérifiez-la, puis associez-la.

setup-no-such-kind = Ce jeu n’a pas de fichiers du type « { $kind } ».
setup-table-stays = Le fichier de table peut être modifié ou remplacé, mais pas supprimé.
setup-file-changed = Ce fichier a été modifié depuis que vous avez commencé. L’enregistrer annulerait cette modification.
setup-file-exists = Un fichier porte déjà ce nom.
setup-sample = L’exemple
setup-overruled = { $name } figure aussi dans le fichier de table, avec un socle de { $length } sur { $width }. Ce sont ce socle, cette coque et ces marqueurs qui sont mesurés, pas ceux d’ici.
setup-bound = { $count ->
    [0] { $name } n’a aucun marqueur dans le fichier de table : les marqueurs d’ici ne servent pas.
   *[other] { $lends ->
        [ids] { $name } est lié à la carte numérotée { $ids } : les numéros de marqueur d’ici ne servent pas.
       *[markers] { $name } est lié à la carte numérotée { $ids } : les marqueurs d’ici ne servent pas.
    }
}
setup-only-cards = Seulement liés à une carte ici : { $names }. Pour changer un socle ou une coque, modifiez la flotte ou l’armée.
setup-ids-shared = { $count ->
    [one] Le marqueur { $ids } est aussi utilisé par { $user }.
   *[other] Les marqueurs { $ids } sont aussi utilisés par { $user }.
} Sur une même table, chacun ne peut aller qu’à une pièce.
setup-user-file = « { $file } »
setup-user-tokens = les pions du jeu
setup-user-table = le fichier de table
setup-renamed-card-kept = { $now } garde la carte qu’il avait sous le nom de { $was }.
setup-renamed-card-stays = La carte de { $was } reste à la pièce de ce nom dans « { $file } ». { $now } ne la reprend pas.
setup-renamed-name-taken = Le fichier de table a déjà un { $now } : la carte de { $was } n’a pas été transférée.

setup-photo-busy = Le boîtier traite un autre fichier. Réessayez dans un instant.
setup-photo-no-pieces = Il n’y a aucune pièce à chercher. Choisissez d’abord le jeu et les flottes.
setup-photo-needs-height = { $name } a un marqueur surélevé : indiquez la hauteur du téléphone au-dessus du tapis.
