station-in-use = Un autre Weathergage utilise déjà { $path }. Arrêtez-le d’abord, ou indiquez un autre dossier avec --data.
station-frame-failed = La dernière image n’a pas pu être lue. Le boîtier réessaie.
station-simulated = Une caméra simulée
