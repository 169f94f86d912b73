ring-compass = { $point ->
   *[n] le nord
    [ne] le nord-est
    [e] l’est
    [se] le sud-est
    [s] le sud
    [sw] le sud-ouest
    [w] l’ouest
    [nw] le nord-ouest
}
ring-wind = Le vent souffle vers { $towards }.
ring-wind-strength = Le vent souffle vers { $towards }, force { $strength }.
ring-bearing = L’anneau pointe vers { $towards }.
ring-count = L’anneau compte { $number }.
ring-level = Le niveau est de { $percent } %.
ring-shot = { $dice ->
    [one] { $dice } dé, dans la bande de portée { $band }.
   *[other] { $dice } dés, dans la bande de portée { $band }.
}
ring-shot-needs = { $dice ->
    [one] { $dice } dé, qui touche sur { $needs } ou plus.
   *[other] { $dice } dés, qui touchent sur { $needs } ou plus.
}
ring-verdict = { $status ->
   *[legal] Le mouvement est légal.
    [conditional] Le mouvement n’est légal que sous condition.
    [illegal] Le mouvement est illégal.
    [close] Le mouvement est trop serré pour trancher.
}
ring-doubt = Le boîtier a besoin que les joueurs tranchent.
ring-taken = L’appui a été pris en compte.
ring-next-choice = Choisir passe au choix suivant.
ring-phase = Phase { $number } : { $phase }.
ring-turn = { $seat } : à vous de jouer.
ring-keep-holding = Maintenez les deux boutons pour éteindre.
ring-shutting-down = Arrêt en cours. Attendez la croix fixe avant de débrancher.
ring-safe = Vous pouvez débrancher.
ring-align = La lumière fixe doit pointer vers le nord, et sa traîne s’allonger dans le sens horaire.
ring-measuring = Nouvelle observation de la table.
ring-dark = L’anneau est éteint.
ring-verdict-needs = Le mouvement n’est légal que sur un jet de { $needs } ou plus.
ring-shot-low = { $dice ->
    [one] { $dice } dé, qui touche
   *[other] { $dice } dés, qui touchent
} sur { $needs } ou moins.
