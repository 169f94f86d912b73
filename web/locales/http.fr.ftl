http-too-often = Trop de requêtes. Patientez un instant.
http-foreign-host = Ce boîtier ne répond pas au nom « { $host } ». Utilisez son adresse ou son nom en .local, ou ajoutez ce nom à WEATHERGAGE_HOSTS.
http-cross-site = Cette requête ne vient pas de la page de cette table.
http-by-rule = { $cause } (Règle { $rule })
http-too-large = La requête est trop grande : le maximum est de { $kilobytes } ko.
http-error = { $status ->
    [404] Il n’y a rien à cette adresse.
    [405] Cette adresse n’accepte pas cette méthode.
   *[other] La requête est incompréhensible.
}
http-bug = Une erreur s’est produite dans le boîtier. La partie est intacte ; les détails sont dans son journal système.
http-waiting = En attente des autres joueurs.
http-needs = Il manque « { $name } » dans la requête.
http-not-whole = « { $name } » doit être un nombre entier.
http-too-many-streams = { $most } téléphones suivent déjà la partie, c’est le maximum. Demandez plutôt l’état de temps en temps.
http-no-picture = La caméra n’a pas encore d’image du tapis.
http-not-simulated = C’est une vraie table : déplacez la figurine elle-même.
http-buttons-for-table = Les boutons agissent pour tous les camps : un téléphone qui joue un camp ne peut pas les presser.
http-port-in-use = Le port { $port } est déjà utilisé. Arrêtez ce qui l’utilise, ou choisissez-en un autre avec --port.
http-cannot-listen = Impossible d’écouter sur { $host }, port { $port } : { $cause }.
http-busy = Le boîtier est occupé par d’autres rapports ou envois. Réessayez dans un instant.
http-too-many-pages = Ce téléphone a déjà la partie ouverte dans { $most } pages. Fermez-en une.
