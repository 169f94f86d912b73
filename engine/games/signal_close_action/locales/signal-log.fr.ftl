signal-log-deployed = Les flottes sont déployées.
signal-log-turn = Le tour { $turn } commence.
signal-log-secret-orders = Des ordres secrets sont donnés à { $ships }.
signal-log-sealed = { $seat } a donné tous ses ordres.
signal-log-total = { $seat } obtient { $total } en habileté.
signal-log-faces = { $seat } obtient { $total } en habileté : { $white } au dé blanc, avec { $others }.
signal-log-tie = { $tied } sont à égalité, et obtiennent { $faces }.
signal-log-initiative = { $seat } a l’initiative.
signal-log-initiative-given = Les joueurs donnent l’initiative à { $seat }.
signal-log-manoeuvred = { $seat } a fini de manœuvrer.
signal-log-sailed = { $way ->
    [port] { $ship } parcourt { $distance } en venant de { $angle }° sur bâbord.
    [starboard] { $ship } parcourt { $distance } en venant de { $angle }° sur tribord.
   *[none] { $ship } parcourt { $distance }.
}
signal-log-collided = { $ship } heurte { $other }.
signal-log-fouled = { $ship } et { $other } sont accrochés.
signal-log-not-fouled = { $ship } et { $other } ne sont pas accrochés.
signal-log-clear = { $ship } se dégage et peut se déplacer.
signal-log-held = { $ship } ne parvient pas à se dégager et reste immobile ce tour-ci.
signal-log-runs-out = { $ship } met ses canons en batterie.
signal-log-cannot-bear = { $ship } ne peut pas tirer sur { $target }.
signal-log-holds-fire = { $ship } ne tire pas.
signal-log-fired = { $rake ->
    [bow] { $ship } prend { $target } en enfilade par la proue, à { $range }.
    [stern] { $ship } prend { $target } en enfilade par la poupe, à { $range }.
   *[none] { $ship } tire sur { $target } à { $range }.
}
signal-log-fired-by-word = { $ship } tire sur { $target }, selon la mesure des joueurs.
signal-log-result-on-paper = L’effet sur { $ship } est lu dans la table des joueurs.
signal-log-unharmed = { $ship } est indemne.
signal-log-damage = { $ship } subit des dégâts : { $hull } à la coque et { $rigging } au gréement.
signal-log-boarded = { $outcome ->
    [captured] { $ship } aborde { $target } et remporte la mêlée.
    [goes-on] { $ship } aborde { $target } et obtient { $score } : la mêlée continue.
   *[repelled] { $ship } aborde { $target } et est repoussé.
}
signal-log-not-boarded = { $ship } n’aborde pas { $target }.
signal-log-breaks = { $ship } sera perdu à la fin du tour.
signal-log-fate = { $fate ->
    [struck] { $ship } amène son pavillon.
    [captured] { $ship } est capturé.
    [sunk] { $ship } coule.
    [withdrawn] { $ship } quitte la bataille.
   *[fighting] { $ship } est au combat.
}
signal-log-taken-off = { $ship } est retiré du tapis.
signal-log-figure = { $figure ->
    [hull_damage] Les dégâts à la coque de { $ship } passent à { $value }.
    [rigging_damage] Les dégâts au gréement de { $ship } passent à { $value }.
   *[crew] Le modificateur d’équipage de { $ship } passe à { $value }.
}
signal-log-admiral = L’amiral de { $side } vaut { $rating }.
signal-log-attitude = Les joueurs tranchent pour { $ship } : { $attitude }.
signal-log-attitude-rolled = Le boîtier obtient { $die } pour { $ship } : { $attitude }.
signal-log-wind = Le vent vient du secteur { $point } ({ $deg }°).
signal-log-wind-strength = Le vent vient du secteur { $point } ({ $deg }°), force { $strength }.
signal-log-dice = { $dice ->
    [box] Désormais, le boîtier lance les dés.
   *[own] Désormais, les joueurs lancent leurs dés.
}
signal-log-last-turn = La bataille s’achèvera après le tour { $turn }.
signal-log-no-last-turn = La bataille n’a pas de dernier tour.
signal-log-withdrawn = { $seat } reprend tous ses ordres pour en donner d’autres.
signal-log-late-orders = Une fois tous les ordres montrés, de nouveaux sont donnés à { $ships } : { $orders }.
signal-log-aim-dropped = { $ship } ne tire pas pour l’instant.
signal-log-roll-corrected = { $white ->
    [0] Le jet d’habileté de { $seat } est corrigé à { $total }, pour tous ses navires.
   *[other] Le jet d’habileté de { $seat } est corrigé à { $total }, avec { $white } au dé blanc, pour tous ses navires.
}
signal-log-rescored = Personne n’a bougé : l’initiative est donc recalculée.
signal-log-initiative-kept = { $because ->
    [agreed] Les scores sont désormais { $scores }. L’initiative reste à { $seat }, comme les joueurs l’ont décidé.
   *[moved] Les scores sont désormais { $scores }. Des navires ont bougé : l’initiative reste donc à { $seat }, et ce qui a été joué est maintenu. Le menu permet de la donner à un autre.
}
signal-log-aims = { $ship } vise { $target }.
