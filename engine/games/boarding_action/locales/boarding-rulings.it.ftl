boarding-yes = { $matter ->
    [zone] Nella sua zona.
    [vanguard] Entro il movimento d’avanguardia.
    [crossing] Ha superato la murata.
    [straddle] È a cavallo della murata.
    [range] A tiro.
   *[edge] Ancora sul tavolo.
}
boarding-no = { $matter ->
    [zone] Fuori dalla sua zona.
    [vanguard] Troppo lontano per un’avanguardia.
    [crossing] Non ha superato la murata.
    [straddle] Non è a cavallo della murata.
    [range] Fuori tiro.
   *[edge] Ha raggiunto il bordo del tavolo.
}
boarding-too-close = { $matter ->
    [zone] Caso dubbio: è nella sua zona?
    [vanguard] Caso dubbio: entro il movimento d’avanguardia?
    [crossing] Caso dubbio: ha superato la murata?
    [straddle] Caso dubbio: è a cavallo della murata?
    [range] Caso dubbio: è a tiro?
   *[edge] Caso dubbio: è ancora sul tavolo?
}
boarding-margin = La fotocamera può sbagliare di { $margin }.
boarding-zone-rule = Un’unità si schiera a più di { $margin } dalla murata e dal proprio bordo.
boarding-scouts-rule = Gli esploratori si schierano nella propria metà, anche vicino al nemico.
boarding-gap-to = { $line ->
    [rail] È a { $length } dalla murata.
    [edge] È a { $length } dal proprio bordo.
   *[table] È a { $length } dal bordo del tavolo.
}
boarding-beyond = { $line ->
    [rail] Supera la murata di { $length }.
   *[table] Sporge dal tavolo di { $length }.
}
boarding-vanguard-rule = L’angolo che si è spostato di più ha percorso { $length }, su { $most } concessi.
boarding-may-leave = Le unità volanti e le creature marine possono inseguire fuori dal tavolo.
boarding-must-stop = Non può inseguire fuori dal tavolo, e si ferma invece a { $stop } dal bordo.
boarding-pursuit = Inseguimento
boarding-pursuit-run = Dritto davanti a sé, si fermerebbe dopo { $length }.
boarding-crossed = { $test ->
    [none] Murata superata, senza test.
    [unless-flying] Murata superata: test di terreno pericoloso, se non in volo.
   *[due] Murata superata: test di terreno pericoloso.
}
boarding-crossed-far = { $verdict } Era una marcia?
boarding-rail-test = { $test ->
    [none] I modelli eterei o fluttuanti non fanno il test.
    [unless-flying] In volo non c’è test. A piedi ogni modello tira un D6: un 1 è una ferita senza tiro armatura.
   *[due] Tira un D6 per ogni modello che l’ha superata: un 1 è una ferita senza tiro armatura.
}
boarding-no-march = Nessuna unità può marciare attraverso la murata.
boarding-some-models = Fanno il test solo i modelli passati con questo movimento.
boarding-looks-like-march = Ha percorso { $length } con un Movimento di { $move }, senza toccare nemici. Se non è una carica o una fuga, è troppo.
boarding-astride = { $outcome ->
    [stubborn] Caparbia: la murata non le impedisce di essere risoluta.
    [close] Caso dubbio: se combatte a cavallo della murata non può essere risoluta.
   *[shaky] A cavallo della murata, non può essere risoluta.
}
boarding-steadfast-rule = In corpo a corpo, solo un’unità caparbia resta risoluta a cavallo della murata.
boarding-touches = È a contatto con { $foe }.
boarding-may-touch = Caso dubbio: forse è a contatto con { $foe }.
boarding-unmeasured = Non in vista: usate il metro.
boarding-at-range = { $state ->
    [close] { $range }: caso dubbio.
    [no] { $range }: fuori tiro.
   *[yes] { $range }: a tiro.
}
boarding-reach = La sua gittata è di { $most }. Arco e linea di vista li giudicate voi.
boarding-reach-between = La sua gittata va da { $least } a { $most }. Arco e linea di vista li giudicate voi.
boarding-swell = { $aim ->
    [scatter] Con un «colpito» il tiro devia lungo la freccina del dado di deviazione.
   *[ballistic_skill] −1 per colpire, perché le navi manovrano.
}
boarding-no-panic = Nessuno fa test di panico durante il cannoneggiamento.
boarding-threat = { $roll ->
    [hit] Ogni 1 naturale per colpire costa { $wounds } di galleggiamento.
   *[wound] Ogni 6 naturale per ferire costa { $wounds } di galleggiamento.
}
boarding-no-such-unit = Nessuna unità si chiama «{ $unit }».
boarding-not-now = Non si può fare in questo momento della battaglia.
boarding-not-begun = La battaglia inizia con il cannoneggiamento. Prima finite di schierare.
boarding-not-due = Si schiera a turno: ora non si può schierare { $unit }.
boarding-scouts-wait = { $unit }: gli esploratori si schierano dopo tutte le altre unità.
boarding-cannot-fire = Ora non si può tirare con { $unit }. Ci si alterna, e ogni unità con un bersaglio a tiro spara una volta.
boarding-no-target = { $target } non è un nemico a tiro di { $unit }.
boarding-must-fire = Il cannoneggiamento non è finito. Devono ancora tirare: { $units }.
boarding-cannot-leave = { $unit }: solo le unità volanti e le creature marine inseguono fuori dal tavolo.
boarding-no-standard = { $unit }: questa unità non ha stendardo.
boarding-flotation-changed = Il galleggiamento è appena passato a { $left }. Controlla che questa perdita non sia già contata.
boarding-bad-question = Una domanda sulla gittata nomina due unità diverse, ogni altra ne nomina una.
