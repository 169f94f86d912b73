dispute-about-pair = { $matter ->
    [collision] la collision de { $piece } avec { $other }
    [boarding] l’abordage de { $other } par { $piece }
   *[shot] le tir de { $piece } sur { $other }
}
dispute-about-piece = { $matter ->
    [boarding] l’abordage mené par { $piece }
   *[collision] ce que { $piece } a heurté
}
dispute-ask = La correction change { $about }, mais des dés ont été lancés. Revenir dessus ?
dispute-take-back = Revenir dessus
dispute-what-stays = Le déplacement et la correction restent
dispute-let-stand = Garder le résultat
dispute-results = Ce qui en a découlé
dispute-would-go = Ceci serait annulé
dispute-taken-back = Annulé
dispute-none-open = Rien n’attend d’être annulé. Corrigez d’abord la décision, ou utilisez Annuler.
dispute-log-again = Le boîtier juge à nouveau { $about }.
dispute-log-disputed = Cela change { $about }, alors que des dés ont été lancés.
dispute-log-asked = Cela change { $about }, alors que des dés ont été lancés. C’est à { $seat } de dire s’il faut revenir dessus.
dispute-not-yours = C’est à { $seat } d’en décider.
dispute-log-taken-back = Les joueurs annulent { $about }, avec tout ce qui en a découlé.
dispute-log-upheld = { $because ->
    [agreed] Les joueurs gardent { $about }, avec les dés déjà lancés.
    [unanswered] La partie a avancé : on garde donc { $about }, avec les dés déjà lancés.
    [late] La partie a avancé : cela ne change donc pas { $about }. Annuler permet d’y revenir.
   *[unchanged] Cela ne change pas { $about }.
}
dispute-log-lapsed = { $why ->
    [firer-docked] { $piece } a accosté : son tir sur { $target } est perdu.
    [firer-lost] { $piece } est hors de combat : son tir sur { $target } est perdu.
    [target-lost] { $piece } ne tire pas sur { $target }, qui est hors de combat.
    [out-of-range] { $piece } ne tire pas sur { $target }, qui est hors de portée.
    [orders] { $piece } ne tire pas sur { $target } : ses ordres sont désormais de ne pas tirer.
   *[moved-on] Le tir de { $piece } sur { $target } est abandonné, car les joueurs ont fait avancer la partie.
}
dispute-label = { $range } · { $answers }
dispute-moved-since = Les pièces ont bougé depuis. Ce que vous direz vaut pour leur position actuelle, et ne change rien à ce qui a été joué.
dispute-ask-aloud = Reprendre { $about } ?
dispute-log-again-aloud = Nouvelle décision.
dispute-log-taken-back-aloud = C’est repris.
dispute-log-upheld-aloud = { $because ->
    [late] Trop tard pour changer. C’est maintenu.
   *[agreed] C’est maintenu.
}
dispute-log-lapsed-aloud = { $piece } perd son tir sur { $target }.
