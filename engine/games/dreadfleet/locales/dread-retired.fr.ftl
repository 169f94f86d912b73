dread-ask-illegal = { $piece } : { $verdict } Accepter, ou rejouer ?
dread-move-done = { $piece } a bougé
dread-ask-status = { $count ->
    [0] Aucun Statut à résoudre ce tour-ci.
    [one] Un Statut est à résoudre.
   *[other] { $count } Statuts sont à résoudre.
}
dread-on-to-fate = Passer au Destin
