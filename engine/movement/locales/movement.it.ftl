movement-legal = Il movimento è valido e usa { $length }.
movement-undecided = Non è stato trovato un percorso valido, ma potrebbe esisterne uno. { $reason }
movement-too-far = Il movimento misura { $length }, cioè { $by } di troppo.
movement-too-short = Il movimento misura { $length }, cioè { $by } meno del dovuto.
movement-turned-too-soon = La virata avviene con { $by } di anticipo.
movement-turned-too-much = La virata supera il limite di { $degrees }°.
movement-sideways = Il pezzo termina a { $by } di lato rispetto alla sua rotta.
movement-astern = Il pezzo è arretrato di { $by }.
movement-blocked = La rotta è sbarrata da { $names }: la basetta vi entrerebbe per { $by }.
movement-off-mat = Il percorso supera il bordo del tappeto di { $by }.
movement-ends-on = La basetta termina su { $names }, con una sovrapposizione di { $by }.
movement-undecided-aloud = Troppo al limite per decidere.
movement-too-far-aloud = { $by } di troppo.
movement-too-short-aloud = Troppo corto di { $by }.
movement-turned-too-soon-aloud = Virata con { $by } di anticipo.
movement-turned-too-much-aloud = { $degrees ->
    [1] Un grado di virata di troppo.
   *[other] { OPENING($degrees) } gradi di virata di troppo.
}
movement-sideways-aloud = { $by } di lato.
movement-astern-aloud = { $by } all’indietro.
movement-blocked-aloud = Rotta sbarrata da { $names }.
movement-off-mat-aloud = Il percorso supera il bordo.
movement-ends-on-aloud = La basetta è sopra { $names }.
movement-steps = La mossa è valida: { $steps ->
    [0] nessuna tappa
    [one] una tappa
   *[other] { $steps } tappe
}.
movement-stopped = La mossa è valida, e si ferma dopo { $length }.
movement-off-steps = Il pezzo finisce a { $by } da dove { $steps ->
    [0] si trovava
    [one] lo porterebbe una tappa intera
   *[other] lo porterebbero { $steps } tappe intere
}.
movement-off-template = Il pezzo è a { $by } dalla fine della sagoma.
movement-off-heading = Il pezzo è ruotato di { $degrees }° rispetto alla sagoma.
movement-stopped-aloud = Fermata forzata.
movement-off-steps-aloud = A { $by } dalle sue tappe.
movement-off-template-aloud = A { $by } dalla sagoma.
movement-off-heading-aloud = A { $degrees }° dalla sagoma.
