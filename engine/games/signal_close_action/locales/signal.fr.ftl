signal-title = Signal Close Action
signal-seat = { $side } { $number }
signal-phase = { $phase ->
    [deployment] Déploiement
    [orders] Ordres
    [ability] Habileté
    [manoeuvre] Manœuvre et tir
    [boarding] Abordages
    [morale] Moral
   *[verdict] Verdict
}
signal-ship = Navire
signal-enemy = Ennemi
signal-quoted = « { $text } »
signal-listed = { $first }, { $next }
signal-subtitle = { $seat } · { $rate }
signal-ask-wind = D’où vient le vent ?
signal-ask-deploy = Tous les navires sont sur le tapis. Les flottes sont-elles déployées ?
signal-ask-deploy-missing = Déployez les flottes. La caméra ne voit pas encore { $ships }.
signal-ask-deploy-unseen = Déployez les flottes. Un navire que la caméra ne voit pas est dessiné en ligne de bataille.
signal-ready = Flottes déployées
signal-ask-orders = { $secret ->
    [false] { $seat } : donnez vos ordres.
   *[true] { $seat } : donnez vos ordres en secret.
}
signal-on-paper = Écrits sur papier
signal-rest-on-paper = Le reste est sur papier
signal-all-ships = Les mêmes pour tous
signal-in-words = En toutes lettres
signal-change-orders = Fixer ses ordres
signal-orders-for = { $part ->
    [helm] Barre
    [guns] Canons
   *[hands] Équipage
}
signal-order = { $order ->
    [steady] Garder le cap
    [luff] Lofer
    [bear_away] Abattre
    [tack] Virer vent devant
    [wear] Virer lof pour lof
    [fire] Tirer
    [hold] Ne pas tirer
    [board] Former les équipes d’abordage
    [clear] Dégager le gréement
   *[none] Aucun ordre
}
signal-ship-orders = Ordres pour { $ships } : { $orders }.
signal-ask-box-roll = Tous les ordres sont donnés. Place au jet d’habileté.
signal-ask-roll = { $seat } : lancez { $dice }D6 pour l’habileté.
signal-roll = Lancer pour tous
signal-faces = Dés, le blanc d’abord
signal-total = Total
signal-tie-die = Départage
signal-ask-tie = Égalité. Lancez un D6 : { $first } passe devant sur 1–3, { $second } sur 4–6.
signal-ask-tie-each = Égalité. Lancez un D6 chacun, dans cet ordre : { $tied }.
signal-tied-on = { $tied } à égalité, avec { $score }
signal-initiative = Initiative
signal-wins-by = { $seat }, { $score } à { $other }
signal-in-order = Dans l’ordre : { $seats }.
signal-panel-score = { $seat } : { $total } en habileté, { $score } en initiative.
signal-why-white = Seul le dé blanc compte.
signal-why-plain = { $seat } : { $score }, sans amiral.
signal-why-score = { $flagship ->
    [lost] { $seat } : { $rolled }, et { $rating } sans navire amiral, soit { $score }.
   *[afloat] { $seat } : { $rolled }, et { $rating } pour l’amiral, soit { $score }.
}
signal-why-tie-die = Un D6 a tranché l’égalité.
signal-why-tie-stays = À égalité, l’ordre du tour précédent demeure.
signal-ask-manoeuvre = { $step ->
    [first] { $seat } a l’initiative : manœuvre, mouvement et tir.
   *[later] À { $seat } ensuite : manœuvre, mouvement et tir.
}
signal-done = Manœuvre terminée
signal-ship-fires = { $ship } tire
signal-at = Sur { $target } : { $shot }
signal-targets = { $count } cibles au choix
signal-fire-by-word = Tir au mètre
signal-by-word = Mesuré par les joueurs
signal-ask-target = Sur quel navire { $ship } tire-t-il ?
signal-hold-fire = Ne pas tirer
signal-shot = { $rake ->
    [bow] { $range }, enfilade de proue
    [stern] { $range }, enfilade de poupe
   *[none] { $range }, sans enfilade
}
signal-no-shot = { $why ->
    [arc] { $range } : aucun canon ne porte
    [sight] { $range } : pas de ligne de vue
    [fired] { $range } : ces canons ont déjà tiré
   *[band] { $range } : hors de portée
}
signal-why-range = { $band ->
    [short] { $range } : courte portée, selon les réglages de la partie.
    [medium] { $range } : moyenne portée, selon les réglages de la partie.
    [long] { $range } : longue portée, selon les réglages de la partie.
   *[out] { $range } : hors de portée, selon les réglages de la partie.
}
signal-why-rake = { $rake ->
    [bow] { $target } est pris en enfilade par la proue.
    [stern] { $target } est pris en enfilade par la poupe.
   *[none] { $target } n’est pas pris en enfilade.
}
signal-why-ability = { $ship } a { $ability } en habileté, équipage compris.
signal-ask-result = { $ship } → { $target }. { $shot }. Que donne votre table pour une habileté de { $ability } ?
signal-kept-on-paper = Noté sur papier
signal-no-effect = Sans effet
signal-she-sinks = Il coule
signal-damage = Saisir les dégâts
signal-figure = { $figure ->
    [hull_damage] Dégâts à la coque
   *[rigging_damage] Dégâts au gréement
}
signal-stat = { $figure ->
    [hull_damage] Coque
    [rigging_damage] Gréement
   *[crew] Équipage
}
signal-collision = Collision
signal-ask-fouled = { $ship } a heurté { $other }. D’après votre livre, sont-ils accrochés ?
signal-fouled = Accrochés
signal-not-fouled = Pas accrochés
signal-fouled-with = Accroché à
signal-part-from = Dégagé de { $ship }
signal-ask-clear = { $ship } est accroché. Avec sa propre habileté de { $ability }, se dégage-t-il ?
signal-stays-fouled = Reste accroché
signal-gets-clear = Se dégage
signal-ask-boarding = { $kind ->
    [reply] { $ship } peut aborder { $target } à son tour, si ses équipes sont formées (habileté { $ability }). Score de mêlée ?
    [melee] { $ship } poursuit la mêlée à bord de { $target } (habileté { $ability }). Score de mêlée ?
   *[first] { $ship } peut aborder { $target }, si ses équipes sont formées (habileté { $ability }). Score de mêlée ?
}
signal-no-boarding = Pas d’abordage
signal-score = { $score ->
    [3] 3 ou plus
   *[other] { $score }
}
signal-melee = { $outcome ->
    [captured] Capturé
    [goes-on] La mêlée continue
   *[repelled] Repoussé
}
signal-why-melee = { $score ->
    [3] Un score de 3 ou plus capture le navire et met fin à la mêlée.
    [0] Un score de 0 repousse l’abordage.
   *[other] Un score de 1 ou 2 prolonge la mêlée.
}
signal-ask-morale = Testez le moral, tous à la fois. Indiquez les navires qui échouent, puis terminez le tour.
signal-end-turn = Terminer le tour
signal-ship-strikes = { $ship } se rend
signal-ship-is-lost = Un navire est perdu
signal-her-fate = Son sort
signal-fate = { $fate ->
    [struck] Rendu
    [captured] Capturé
    [sunk] Coulé
    [withdrawn] Retiré
   *[fighting] Au combat
}
signal-take-off = Retirer du tapis
signal-ask-verdict = Le dernier tour est joué. Navires perdus : Rouge { $red }, Bleu { $blue }. Qui gagne, selon votre scénario ?
signal-side-wins = { $side } gagne
signal-a-draw = Match nul
signal-victory = { $because ->
    [no-ships] { $side } gagne : l’ennemi n’a plus de navire.
    [conceded] { $side } gagne : l’ennemi abandonne.
   *[last-turn] { $side } gagne au dernier tour convenu.
}
signal-draw = { $because ->
    [no-ships] Match nul : aucun camp n’a plus de navire.
   *[last-turn] Match nul au dernier tour convenu.
}
signal-give-initiative = Initiative à { $seat }
signal-use-dice = { $dice ->
    [box] Laisser le boîtier lancer
   *[own] Lancer nos propres dés
}
signal-no-last-turn = Pas de dernier tour
signal-admiral-of = Valeur de l’amiral : { $side }
signal-roll-of = Corriger le jet : { $seat }
signal-tag-flagship = Navire amiral, { $rating }
signal-tag-fouled = Accroché à { $ships }
signal-tag-held = Immobile ce tour-ci
signal-tag-melee = En mêlée
signal-tag-breaks = Perdu à la fin du tour
signal-tag-fired = { $arc ->
    [port] A tiré à bâbord
    [starboard] A tiré à tribord
    [bow] A tiré en chasse
    [stern] A tiré en retraite
   *[none] A tiré
}
signal-wind = Régler le vent
signal-wind-shifts = Le vent tourne
signal-wind-from = Vent de
signal-wind-degrees = Vent, en degrés depuis le nord
signal-wind-strength = Force du vent
signal-compass = { $point ->
    [n] N
    [nne] NNE
    [ne] NE
    [ene] ENE
    [e] E
    [ese] ESE
    [se] SE
    [sse] SSE
    [s] S
    [ssw] SSO
    [sw] SO
    [wsw] OSO
    [w] O
    [wnw] ONO
    [nw] NO
   *[nnw] NNO
}
signal-attitude = { $attitude ->
    [head] Vent debout
    [close_hauled] Au près
    [beam] Vent de travers
    [quarter] Grand largue
   *[astern] Vent arrière
}
signal-badge = { $answers ->
    [2] { $attitude } ? { $angle }°
   *[other] { $attitude } { $angle }°
}
signal-ship-and-wind = { $ship } et le vent
signal-why-wind = { $side ->
    [port] Le vent est à { $angle }° de la proue, bâbord amures.
    [starboard] Le vent est à { $angle }° de la proue, tribord amures.
   *[none] Le vent est à { $angle }° de la proue.
}
signal-ask-attitude = Cas limite pour { $ship } : { $first } ou { $second } ? Vérifiez à la main, ou lancez un D6.
signal-rule-attitude = Allure
signal-confirm-withdraw = Effacer les ordres donnés par { $seat } ?
signal-confirm-reveal = Cela montre les ordres secrets de tous. { $seat } a fini d’écrire ?
signal-confirm-last-ship = { $ship } est le dernier navire de son camp : sa perte met fin à la bataille. Continuer ?
signal-withdraw = { $seat } : reprendre les ordres
signal-on-the-buttons = Au repos : le vent. Votre quart vaut ordres sur papier, manœuvre finie ou pas d’abordage. Tir : 1 sur papier, 2 sans effet, 3 coulé, 4 dégâts. Collision : 1 libres, 2 accrochés. Dégagement : 1 raté, 2 réussi. Mêlée : son score. Moral : 1 fin du tour ; un navire désigné se rend. Verdict : 0, match nul. Mesurer : cible, puis portée.
signal-stop-aiming = Retour
signal-hold-all-turn = Il ne tirera plus de ce tour
signal-white-die = Dé blanc
signal-score-of = { $seat } { $score }
