tray-more = { $dice ->
    [one] Ancora un dado.
   *[other] Ancora { WORD($dice) } dadi.
}
tray-next = Ora { $die }.
tray-which = Qual è { $die }?
tray-too-many = { $extra ->
    [one] Un dado di troppo. Toglietene uno, o ritirate.
   *[other] { OPENING($extra) } dadi di troppo. Toglieteli, o ritirate.
}
tray-doubt = { $doubt ->
    [cocked] Il dado { $where } è in bilico. Ritiratelo, oppure è { $face }?
    [stacked] Il dado { $where } è sopra un altro. Ritirateli entrambi, oppure è { $face }?
   *[unclear] Il dado { $where } è { $face }?
}
tray-where = { $point ->
    [0] a nord
    [1] a nord-est
    [2] a est
    [3] a sud-est
    [4] a sud
    [5] a sud-ovest
    [6] a ovest
    [7] a nord-ovest
   *[other] al centro
}
tray-face = un { WORD($face) }
tray-shows = Mostra { $face }
tray-count = Conta { $faces }
tray-same-faces = Le stesse facce di prima. È un nuovo tiro?
tray-refused = { $why } Ritirate.
tray-stale = Quei dadi non sono più in questione. Usate Annulla per tornarci.
tray-too-many-kinds = La scatola ricorda { $most } tipi di dadi. Prima dimenticatene uno.
tray-lost = La fotocamera non trova il vassoio. Mettetelo in vista, con il marcatore scoperto.
tray-cut-off = Parte del vassoio è fuori dall’inquadratura. Avvicinatelo al tappeto.
tray-too-coarse = Lì la fotocamera è troppo grossolana per dadi da { $size }. Usate dadi da almeno { $least }, o abbassate la fotocamera.
tray-name = Vassoio
tray-nothing-taught = Mostra prima almeno una faccia alla scatola.
tray-early = Conto i dadi già tirati, o tiri di nuovo?
