table-log-resumed-aloud = La partie reprend.
table-log-undone-aloud = Annulé.
table-log-secrets-shown-aloud = Tout le monde a vu les ordres.
table-log-accepted-aloud = { $because ->
    [camera] { $piece } reste là.
   *[hand] {""}
}
table-log-terrain-removed-aloud = { $piece } ne compte plus.
table-log-tape-aloud = Au mètre, { $range }.
table-log-overruled-aloud = Décision : { $answer }.
table-log-rolled-aloud = Le dé tranche : { $answer }.
table-close-call-aloud = Cas limite pour { $target } : { $first }, ou { $second } ?
table-nudge-aloud = { $way ->
    [ahead] { $about } en avant
    [astern] { $about } en arrière
    [starboard] { $about } sur tribord
   *[port] { $about } sur bâbord
}
table-awaited-aloud = Déplacez { $piece } : { $steps }.
table-out-of-turn-aloud = { $piece } a bougé. À replacer : { $steps }.
table-kept-move-aloud = { table-awaited-aloud }
table-kept-unseen-aloud = Reposez { $piece } là où vous l’aviez mis.
table-in-contact-aloud = { $piece } touche-t-il { $other } ?
table-gone-aloud = Qu’est devenu { $piece } ?
table-terrain-unseen-aloud = Dégagez le marqueur de { $piece }.
table-terrain-awaited-aloud = Remettez { $piece } sur le tapis.
