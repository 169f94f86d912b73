boarding-ask-deck-roll-aloud = Un dé chacun, pour le choix du pont.
boarding-ask-first-roll-aloud = Un dé chacun, pour le premier tour.
boarding-log-roll-off-aloud = { $winner ->
    [red] Rouge gagne le jet.
    [blue] Bleu gagne le jet.
   *[none] Égalité.
}
boarding-log-deck-aloud = { boarding-log-deck }
boarding-log-deck-aloud-terse = {""}
boarding-ask-deploy-aloud = { $side } déploie.
boarding-ask-scouts-aloud = { $side } déploie ses éclaireurs.
boarding-deploy-offered = { $unit } : { $detail }
boarding-unseen-aloud = Hors de vue.
boarding-ask-vanguard-aloud = L’avant-garde de { $side } peut avancer de { $most }.
boarding-finding-aloud = { $title } : { $verdict }
boarding-crossed-aloud = { $test ->
    [none] Franchi, sans test.
    [unless-flying] Franchi. Test, sauf en vol.
   *[due] Franchi. Test de terrain dangereux.
}
boarding-crossed-far-aloud = { boarding-crossed-far }
boarding-astride-aloud = { $outcome ->
    [stubborn] À cheval, mais tenace.
    [close] Peut-être à cheval sur le bastingage.
   *[shaky] À cheval : pas indomptable.
}
boarding-ask-close-aloud = { $about } : { $verdict }
boarding-ask-breach-aloud = { $unit } : { $matter ->
    [zone] Hors de sa zone.
    [vanguard] Trop loin.
   *[edge] Au bord : poursuite ou fuite ?
}
boarding-log-ruled-aloud = { $about } : { $answer }
boarding-log-diced-aloud = Le dé tranche. { boarding-log-ruled-aloud }
boarding-log-cannonade-aloud = La canonnade commence.
boarding-ask-firer-aloud = { $side } tire.
boarding-aim-offered = { $unit } ?
boarding-ask-target-aloud = { $unit }{ $aim ->
    [ballistic_skill] , à moins un.
    [scatter] {" "}: même un coup au but dévie.
   *[no_roll] .
}
boarding-fire-offered = Sur { $target } ? { $detail }
boarding-at-range-aloud = { $state ->
    [close] Portée limite.
    [no] Hors de portée.
   *[yes] { $range }.
}
boarding-ask-strike-aloud = { $roll ->
    [hit] Un as pour toucher ?
   *[wound] Un six pour blesser ?
}
boarding-log-hull-hits-aloud = { $hits ->
    [0] La coque est intacte.
   *[other] La coque est touchée.
}
boarding-log-shot-dice-aloud = { $outcome }
boarding-ask-wounds-aloud = { $dice ->
    [1] Lancez un dé de blessures.
   *[other] Lancez { WORD($dice) } dés de blessures.
}
boarding-log-flotation-aloud = { $left ->
    [0] Plus de flottaison.
   *[other] Flottaison restante : { WORD($left) }.
}
boarding-log-flotation-set-aloud = Flottaison : { WORD($left) }.
boarding-log-phase-aloud = { $phase ->
    [movement] Tour { WORD($turn) }.
   *[other] {""}
}
boarding-ask-phase-aloud = { $phase ->
    [cannonade] Les canons se taisent. Des pertes ?
    [movement] Mouvement de { $side }.
    [magic] Magie.
    [shooting] Tir.
   *[combat] Corps à corps.
}
boarding-ask-sinking-aloud = Naufrage ! C’est la dernière phase.
boarding-log-fate-aloud = { $fate ->
    [destroyed] { $unit } : unité détruite. { $enemy } marque { WORD($points) }.
    [away] { $unit } : hors de la table.
   *[fighting] { $unit } : de retour au combat.
}
boarding-log-captured-aloud = { $enemy } capture un étendard.
boarding-log-ended-aloud = { $outcome }
boarding-log-overturned-aloud = { boarding-log-overturned }
boarding-log-rescored-aloud = { $outcome }
boarding-won-aloud = { $winner } gagne, { WORD($most) } contre { WORD($least) }.
boarding-won-on-general-aloud = Égalité aux points. { $winner } gagne : { $loser } a perdu son général.
boarding-drawn-aloud = Match nul.
