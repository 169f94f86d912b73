boarding-log-die = { $bonus ->
    [0] { $die }
   *[other] { $die } + { $bonus }
}
boarding-log-roll-off = { $winner ->
    [red] Rouge gagne le jet, { $red } contre { $blue }.
    [blue] Bleu gagne le jet, { $blue } contre { $red }.
   *[none] Égalité au jet, { $red } contre { $blue } : on relance.
}
boarding-log-deck = { $compass ->
    [north] { $side } prend le pont nord.
    [east] { $side } prend le pont est.
    [south] { $side } prend le pont sud.
   *[west] { $side } prend le pont ouest.
}
boarding-log-deployed = { $how ->
    [unseen] { $side } déploie { $unit }, hors de vue de la caméra.
   *[seen] { $side } déploie { $unit }.
}
boarding-log-vanguard = L’avant-garde de { $side } est en place.
boarding-log-cannonade = { $side } a le premier tour et ouvre la canonnade.
boarding-log-phase = { $phase ->
    [movement] Tour { $turn } : mouvement de { $side }.
    [magic] Tour { $turn } : magie de { $side }.
    [shooting] Tour { $turn } : tir de { $side }.
   *[combat] Tour { $turn } : corps à corps de { $side }.
}
boarding-log-gone-to = Les joueurs changent de phase. { $phase }
boarding-log-queried = L’arbitre a une question sur { $unit }.
boarding-log-ruled = Les joueurs tranchent pour { $about }. { $answer }
boarding-log-diced = Le boîtier obtient { $die } pour { $about }. { $answer }
boarding-log-put-right = { $matter ->
    [zone] { $unit } : retour à la place permise la plus proche.
    [vanguard] { $unit } : le mouvement d’avant-garde est raccourci.
   *[edge] { $unit } : la poursuite s’arrête avant le bord.
}
boarding-log-aimed = Prochain tir : { $unit }.
boarding-log-fired = { $side } tire avec { $unit } sur { $target }.
boarding-log-held = { $unit } : aucune cible en vue, donc pas de tir.
boarding-log-hull-hits = { $hits ->
    [0] La coque est indemne.
    [one] Une attaque frappe la coque.
   *[other] { $hits } attaques frappent la coque.
}
boarding-log-shot-dice = Dés de { $unit } : { $faces }. { $outcome }
boarding-log-wounds = Dés pour { $wounds } blessures : { $faces }.
boarding-log-flotation = { $left ->
    [0] Les navires perdent { $lost } de flottaison, et sombrent !
   *[other] Les navires perdent { $lost } de flottaison ; il en reste { $left }.
}
boarding-log-flotation-set = Les joueurs règlent la flottaison à { $left }.
boarding-log-fate = { $fate ->
    [destroyed] { $enemy } détruit { $unit } et marque { $points }.
    [away] En poursuite hors de la table : { $unit }.
   *[fighting] De retour au combat : { $unit }.
}
boarding-log-captured = { $enemy } capture l’étendard de { $unit } et marque 1.
boarding-log-retaken = L’étendard de { $unit } ne compte plus comme capturé.
boarding-log-extra = Les joueurs corrigent le score de { $side } de { $points } au total.
boarding-log-ended = { $why ->
    [sunk] Les navires sombrent et le combat cesse. { $outcome }
    [turns] Le dernier tour est fini. { $outcome }
   *[agreed] Les joueurs mettent fin à la bataille. { $outcome }
}
boarding-log-overturned = Cela renverse le résultat. { $outcome }
boarding-log-rescored = Cela change le score final. { $outcome }
