boarding-yes = { $matter ->
    [zone] Dans sa zone.
    [vanguard] Dans la limite d’une avant-garde.
    [crossing] Elle a franchi le bastingage.
    [straddle] Elle chevauche le bastingage.
    [range] À portée.
   *[edge] Encore sur la table.
}
boarding-no = { $matter ->
    [zone] Hors de sa zone.
    [vanguard] Trop loin pour une avant-garde.
    [crossing] Elle n’a pas franchi le bastingage.
    [straddle] Elle ne chevauche pas le bastingage.
    [range] Hors de portée.
   *[edge] Elle a atteint le bord de la table.
}
boarding-too-close = { $matter ->
    [zone] Cas limite : dans sa zone ?
    [vanguard] Cas limite : dans la limite d’une avant-garde ?
    [crossing] Cas limite : a-t-elle franchi le bastingage ?
    [straddle] Cas limite : chevauche-t-elle le bastingage ?
    [range] Cas limite : à portée ?
   *[edge] Cas limite : encore sur la table ?
}
boarding-margin = La caméra peut se tromper de { $margin }.
boarding-zone-rule = Une unité se déploie à plus de { $margin } du bastingage et de son bord de table.
boarding-scouts-rule = Les éclaireurs se déploient dans leur moitié de table, même tout près de l’ennemi.
boarding-gap-to = { $line ->
    [rail] Elle est à { $length } du bastingage.
    [edge] Elle est à { $length } de son bord de table.
   *[table] Elle est à { $length } du bord de la table.
}
boarding-beyond = { $line ->
    [rail] Elle dépasse le bastingage de { $length }.
   *[table] Elle dépasse de la table de { $length }.
}
boarding-vanguard-rule = Son coin le plus mobile a parcouru { $length }, sur { $most } permis.
boarding-may-leave = Les unités volantes et les créatures marines peuvent poursuivre hors de la table.
boarding-must-stop = Elle ne peut pas poursuivre hors de la table, et s’arrête alors à { $stop } du bord.
boarding-pursuit = Poursuite
boarding-pursuit-run = Droit devant, elle s’arrêterait après { $length }.
boarding-crossed = { $test ->
    [none] Bastingage franchi, sans test.
    [unless-flying] Bastingage franchi : test de terrain dangereux, sauf en vol.
   *[due] Bastingage franchi : test de terrain dangereux.
}
boarding-crossed-far = { $verdict } Était-ce une marche forcée ?
boarding-rail-test = { $test ->
    [none] Les figurines éthérées et les planeurs ne font pas de test.
    [unless-flying] Pas de test en vol. À pied, chaque figurine lance 1D6 : un 1 est une blessure sans sauvegarde d’armure.
   *[due] Lancez 1D6 par figurine qui l’a franchi : un 1 est une blessure sans sauvegarde d’armure.
}
boarding-no-march = La marche forcée est interdite à travers le bastingage.
boarding-some-models = Seules les figurines passées lors de ce mouvement font le test.
boarding-looks-like-march = Elle a parcouru { $length } avec un Mouvement de { $move }, sans toucher d’ennemi. Hors charge ou fuite, c’est trop.
boarding-astride = { $outcome ->
    [stubborn] Tenace : le bastingage ne l’empêche pas d’être indomptable.
    [close] Cas limite : si elle combat à cheval sur le bastingage, elle n’est pas indomptable.
   *[shaky] À cheval sur le bastingage, elle ne peut pas être indomptable.
}
boarding-steadfast-rule = Au corps à corps, seule une unité tenace reste indomptable en chevauchant le bastingage.
boarding-touches = Elle est au contact de { $foe }.
boarding-may-touch = Cas limite : elle est peut-être au contact de { $foe }.
boarding-unmeasured = Hors de vue : mesurez au ruban.
boarding-at-range = { $state ->
    [close] { $range } : cas limite.
    [no] { $range } : hors de portée.
   *[yes] { $range } : à portée.
}
boarding-reach = Sa portée est de { $most }. À vous de juger l’arc et la ligne de vue.
boarding-reach-between = Sa portée va de { $least } à { $most }. À vous de juger l’arc et la ligne de vue.
boarding-swell = { $aim ->
    [scatter] Sur un « hit », le tir dévie selon la petite flèche du dé de dispersion.
   *[ballistic_skill] −1 pour toucher, car les navires manœuvrent.
}
boarding-no-panic = Personne ne teste la panique pendant la canonnade.
boarding-threat = { $roll ->
    [hit] Chaque 1 naturel pour toucher coûte { $wounds } de flottaison.
   *[wound] Chaque 6 naturel pour blesser coûte { $wounds } de flottaison.
}
boarding-no-such-unit = Aucune unité ne s’appelle « { $unit } ».
boarding-not-now = Cela ne se fait pas à cette étape de la bataille.
boarding-not-begun = La bataille commence à la canonnade. Terminez d’abord le déploiement.
boarding-not-due = Les camps se déploient à tour de rôle : impossible de déployer { $unit } maintenant.
boarding-scouts-wait = { $unit } : les éclaireurs se déploient après toutes les autres unités.
boarding-cannot-fire = Impossible de tirer avec { $unit }. Les camps alternent, et chaque unité ayant une cible à portée tire une fois.
boarding-no-target = { $target } n’est pas un ennemi à portée de { $unit }.
boarding-must-fire = La canonnade n’est pas finie. Doivent encore tirer : { $units }.
boarding-cannot-leave = { $unit } : seules les unités volantes et les créatures marines poursuivent hors de la table.
boarding-no-standard = { $unit } : cette unité n’a pas d’étendard.
boarding-flotation-changed = La flottaison vient de passer à { $left }. Vérifiez que cette perte n’est pas déjà comptée.
boarding-bad-question = Une question de portée nomme deux unités différentes, toute autre n’en nomme qu’une.
