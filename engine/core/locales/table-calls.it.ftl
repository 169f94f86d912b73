table-log-resumed-aloud = La partita riprende.
table-log-undone-aloud = Annullato.
table-log-secrets-shown-aloud = Tutti hanno visto gli ordini.
table-log-accepted-aloud = { $because ->
    [camera] { $piece } resta lì.
   *[hand] {""}
}
table-log-terrain-removed-aloud = { $piece } non conta più.
table-log-tape-aloud = Col metro, { $range }.
table-log-overruled-aloud = Deciso: { $answer }.
table-log-rolled-aloud = Il dado decide: { $answer }.
table-close-call-aloud = Caso dubbio per { $target }: { $first }, o { $second }?
table-nudge-aloud = { $way ->
    [ahead] { $about } avanti
    [astern] { $about } indietro
    [starboard] { $about } a dritta
   *[port] { $about } a sinistra
}
table-awaited-aloud = Spostate { $piece }: { $steps }.
table-out-of-turn-aloud = { $piece } è fuori posto. Da spostare: { $steps }.
table-kept-move-aloud = { table-awaited-aloud }
table-kept-unseen-aloud = Rimettete { $piece } dov’era dopo la mossa.
table-in-contact-aloud = { $piece } tocca { $other }?
table-gone-aloud = Che fine ha fatto { $piece }?
table-terrain-unseen-aloud = Scoprite il marcatore di { $piece }.
table-terrain-awaited-aloud = Rimettete { $piece } sul tappeto.
