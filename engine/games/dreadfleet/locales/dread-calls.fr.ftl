## Mouvements

dread-call-legal = { $piece } : permis, pas de tir.
dread-call-legal-terse = Permis.
dread-call-declare = { $piece } : permis. Annoncez une cible.
dread-ask-move-aloud = Déplacez { $piece }. { $allowance }
dread-allowance-asked = Au plus { $most }.
dread-allowance-between-asked = Entre { $least } et { $most }.
dread-allowance-slide-asked = Glissez de { $most }, en tout sens.
dread-ask-queried-aloud = Remettre en place, ou accepter ?
dread-move-turns-twice-aloud = Un seul virage est permis.
dread-move-held-aloud = { dread-move-held }
dread-why-border-aloud = Il touche le bord.
dread-why-touches-aloud = Au contact de { $other }.
dread-why-touches-aloud-terse = {""}
dread-if-not-aback-aloud = Il faut réussir le test de Vent debout.
dread-conditional-aloud = { CLAUSE($fault) } : { $condition }
dread-if-full-speed-aloud = { $roll ->
    [1] il faut l’ordre { $order }.
   *[other] il faut { $order }, avec { WORD($roll) } au dé.
}
dread-if-order-aloud = il faut l’ordre { $order }.
dread-if-slide-aloud = { $roll ->
   *[1] il faut une Manœuvre désespérée.
    [2] il faut une Manœuvre désespérée de trois pas.
    [3] il faut une Manœuvre désespérée de quatre pas.
}
dread-if-gone-aloud = permis seulement sans { $pieces }.
dread-if-weighed-aloud = permis si l’ancre était levée.
dread-if-anchored-aloud = permis au Mouillage, ou après une Manœuvre ratée.
dread-if-stuck-aloud = permis seulement après une Manœuvre ratée.
dread-if-wind-aloud = { $attitude ->
    [astern] permis par Vent arrière.
    [ahead] permis par Vent debout.
   *[abeam] permis par Vent de travers.
}
dread-log-no-anchorage-aloud = Trop loin de la terre pour mouiller.
dread-log-flag-aloud = { $flag ->
    [anchored-on] Ancre jetée.
    [anchored-off] Ancre levée.
    [aground-on] { $piece } s’échoue.
   *[other] {""}
}
dread-log-locked-aloud = Navires bloqués.
dread-log-left-aloud = { dread-log-left }
dread-log-entered-aloud = { $how ->
    [launched] { $piece } est mis à l’eau.
   *[appeared] {""}
}
dread-ask-launch-aloud = Posez un Escorteur à { $gap } de { $piece }.
dread-call-collects = { $piece } prend le Trésor.
dread-call-docks = { $piece } s’amarre.
dread-ask-dock-aloud = { $piece } peut s’amarrer.

## Combat

dread-call-shot = { $how ->
    [close] Tir de { $piece } sur { $target } : cas limite.
    [rakes] { $piece } prend { $target } en enfilade. { DICE($dice, $needs) }.
   *[fires] { $piece } tire sur { $target }. { DICE($dice, $needs) }.
}
dread-call-shot-terse = { $how ->
    [close] { $target } : cas limite.
   *[other] { $target }. { DICE($dice, $needs) }.
}
dread-call-roll = Lancez pour toucher.
dread-call-hits = Combien de touches ?
dread-ask-declare-aloud = { $piece } : annoncez la cible.
dread-ask-in-sight-aloud = Cas limite : { $target } est-il en vue ?
dread-log-no-shot-aloud = Pas de tir. { $verdict }.
dread-roll-hits-rolled = { $count ->
    [0] Aucune touche.
    [1] Une touche.
   *[other] { OPENING($count) } touches.
}
dread-roll-saves-aloud = Sauvegardes de { $piece }
dread-roll-saves-rolled = { $count ->
    [0] Aucune sauvée.
    [1] Une sauvée.
   *[other] { OPENING($count) } sauvées.
}
dread-roll-outcome-rolled = { $count ->
    [0] Aucun dégât.
   *[other] {""}
}
dread-call-damage = { $times ->
    [1] { $piece } subit une carte.
   *[other] { $piece } subit { WORD($times) } cartes.
}
dread-ask-damage-aloud = { $count ->
    [1] { $piece } pioche une carte.
   *[other] { $piece } pioche { WORD($count) } cartes.
}{ $only ->
    [hull] {" "}Coque seulement.
    [crew] {" "}Équipage seulement.
    [speed] {" "}Vitesse seulement.
    [escort] {" "}Sans les Spéciales.
   *[any] {""}
}
dread-boarding-aloud = { dread-boarding }.
dread-why-duel-aloud = Duel, { WORD($attack) } contre { WORD($defence) }.
dread-why-crews-aloud = Équipages, { WORD($attack) } contre { WORD($defence) }.
dread-roll-clash-rolled = {""}
dread-log-wounds-aloud = { $wounds ->
    [0] {""}
   *[other] Le capitaine de { $piece } est blessé.
}
dread-log-mortal-aloud = Le capitaine de { $piece } tombe.
dread-ask-tie-aloud = Égalité. Quelle figurine pioche ?

## Tests

dread-roll-order-aloud = Test de Commandement
dread-call-order = Ordre à { $piece } : { $order }.
dread-roll-order-again-aloud = Relance au Mouillage
dread-roll-order-rolled = { $count ->
    [0] Ordre raté.
   *[other] Ordre exécuté.
}
dread-roll-order-again-rolled = { $count ->
    [0] Encore raté.
   *[other] Exécuté à la relance.
}
dread-roll-paces-rolled = { $total ->
    [1] Un pas de plus.
   *[other] { OPENING($total) } pas de plus.
}
dread-roll-headwind-aloud = Test de Vent debout
dread-roll-headwind-rolled = { $count ->
    [0] Le Vent debout le freine.
   *[other] {""}
}
dread-roll-slide-aloud = Lancez le dégagement
dread-roll-tie-aloud = Égalité, un petit jet désigne Rouge
dread-roll-status-rolled = { $count ->
    [0] {""}
   *[other] { $piece } s’en sort : { $title }.
}

## Le tour

dread-call-mode = { $mode ->
    [hands-off] Mains libres.
   *[light] Mode léger.
}
dread-ask-wind-aloud = Lancez deux dés et placez la Rose des vents.
dread-ask-first-aloud = Initiative. Qui commence ?
dread-ask-first-or-aloud = { dread-ask-first-aloud } { $side } gagne à égalité.
dread-ask-ability-aloud = Jets d’habileté. Qui commence ?
dread-ask-first-briefly = Initiative
dread-ask-first-or-briefly = Initiative, { $side } gagnant à égalité
dread-ask-ability-briefly = Jets d’habileté
dread-open-by-hand-aloud = { $briefly }, puis Statuts et Destin.
dread-ask-first-move-aloud = Au premier joueur.
dread-ask-winner-aloud = { $side } gagne l’initiative. Qui commence ?
dread-log-first-aloud = { $side } commence.
dread-ask-fate-aloud = { $side } pioche un Destin.
dread-log-fate-aloud = { $title }.
dread-ask-mark-aloud = { $cards } Où est la Rose ?
dread-ask-fate-strength-aloud = { $cards } { dread-ask-strength-aloud }
dread-ask-strength-aloud = Rose sur { $mark }. Quelle Force ?
dread-call-gauge = Rose sur { $mark }.
dread-ask-free-repair-aloud = { $side } peut réparer un Navire.
dread-ask-effect-aloud = { $side } choisit une figurine.
dread-ask-monster-aloud = { $side } déplace { $piece }.
dread-ask-control-aloud = Égalité. Qui contrôle { $piece } ?
dread-ask-end-aloud = Fin du tour { WORD($turn) }.
dread-ask-end-by-hand-aloud = { dread-ask-end-aloud }
dread-ask-last-end-aloud = La bataille est finie.
dread-ask-status-by-hand-aloud = Statuts,
dread-fate-in-turn-aloud = puis Destin.
