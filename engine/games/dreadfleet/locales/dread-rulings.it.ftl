dread-shot = { $dice ->
    [one] 1 dado, { $needs }+
   *[other] { $dice } dadi, { $needs }+
}
dread-shot-out-of-range = Fuori gittata
dread-shot-unseen = Oltre la visuale, limitata a { $limit }
dread-shot-not-abeam = { $arc ->
    [bow] Nell’arco di prua: niente tiro
   *[stern] Nell’arco di poppa: niente tiro
}
dread-shot-blocked = Nessuna linea di vista
dread-shot-no-dice = Nessun dado da tirare
dread-why-guns = { $guns ->
    [one] Bordata 1: 1 dado.
   *[other] Bordata { $guns }: { $guns } dadi.
}
dread-why-masked = Il bersaglio coperto li dimezza, a { $dice }.
dread-why-more-dice = Danni e carte modificano i dadi di { $by }.
dread-why-band = { $band ->
    [short] A corta gittata si colpisce con { $needs }+.
    [medium] A media gittata si colpisce con { $needs }+.
   *[long] A lunga gittata si colpisce con { $needs }+.
}
dread-why-first = Prima bordata della partita: +1.
dread-why-enfilade = { $end ->
    [bow] Infilata di prua: +1.
   *[stern] Infilata di poppa: +1.
}
dread-why-aim = Le carte modificano il tiro di { $by }.
dread-why-save = { $target } si salva con { $needs }+.
dread-odds-cards = Carte Danno
dread-cards = { $count }
dread-odds-loser = { $count ->
    [0] 1 a testa
   *[other] { $piece } { $count }
}
dread-boarding = { $piece } abborda { $other }
dread-boarding-dice = Equipaggi { $attack } contro { $defence }, { $needs }+
dread-why-fight = In mischia: { $attackers } contro { $defenders }.
dread-why-duel = Prima il duello dei capitani, { $attack }D6 contro { $defence }D6 con 5+. Chi perde subisce una ferita.
dread-why-crews = Gli equipaggi tirano { $attack }D6 contro { $defence }D6. Ogni sconfitto pesca la differenza, senza salvezza.
dread-move-of = Movimento di { $piece }
dread-move-unseen = La fotocamera non vede il pezzo: resta la sua ultima posizione.
dread-move-stays = Il pezzo può restare dov’è.
dread-move-turns-twice = Servirebbe più dell’unica virata consentita.
dread-conditional = { $fault } { $condition }
dread-if-not-aback = Lecito se la prova di Comando per il vento in prua è riuscita.
dread-if-full-speed = { $roll ->
    [1] Lecito se «{ $order }» è riuscito, con qualsiasi tiro.
   *[other] Lecito se «{ $order }» ha dato { $roll } o più.
}
dread-if-order = Lecito se l’ordine «{ $order }» è riuscito.
dread-if-slide = { $roll ->
    [1] Lecito se è riuscita una manovra disperata.
   *[other] Lecito se è riuscita una manovra disperata con { $roll } o più al D3.
}
dread-if-gone = Lecito solo senza { $pieces }, che la fotocamera non vede più sul tappeto.
dread-if-weighed = Lecito se l’ancora era già levata.
dread-if-anchored = Lecito se è all’ancora o ha fallito una manovra disperata.
dread-if-stuck = Lecito solo se ha fallito una manovra disperata.
dread-allowance = Sono consentiti fino a { $most }.
dread-allowance-between = Deve percorrere da { $least } a { $most }.
dread-allowance-slide = Può scartare di { $most } in ogni direzione, poi virare una volta.
dread-allowance-none = Non può muoversi.
dread-why-used = Il movimento misura { $length }.
dread-why-wind = { $wind ->
    [astern] Vento in poppa: aggiunge { $strength } al movimento e spinge la nave almeno di tanto.
    [abeam] Vento al traverso: spinge la nave almeno della sua forza, { $strength }.
    [aback] Vento in prua e prova fallita: il movimento perde { $strength }.
   *[ahead] Vento in prua: una prova di Comando fallita toglie { $strength } al movimento.
}
dread-why-handling = Ogni virata, di 45° al massimo, segue un tratto dritto di { $run }.
dread-why-extra = L’ordine aggiunge { $length }.
dread-why-free-turns = { $count ->
    [one] L’ordine dà una virata gratuita.
   *[other] L’ordine dà { $count } virate gratuite.
}
dread-why-slide = { $paces ->
    [0] La manovra disperata è fallita: non si muove in questo turno.
   *[other] La manovra disperata consente { $paces } passi, poi una virata.
}
dread-why-held = { $held ->
    [locked] La nave è bloccata finché una delle due non supera una manovra disperata.
    [aground] La nave è incagliata finché non supera una manovra disperata.
   *[anchored] La nave è all’ancora.
}
dread-aground = Incaglio: pescare danni fino a una carta Scafo
dread-collision = Collisione: entrambe sono bloccate
dread-why-stuck = Solo una manovra disperata può liberarla.
dread-launch-verdict = { $fault ->
    [far] { $piece } è troppo lontano dalla nave madre, di { $by }.
    [near] { $piece } è troppo vicino alla nave madre, di { $by }.
    [touching] { $piece } tocca un altro elemento.
   *[none] La posizione di { $piece } va bene.
}
dread-why-launch = Una scorta va a { $gap } dalla nave madre, senza toccare altro.
dread-outside-zone = Fuori dalla zona di schieramento: { $pieces }.
dread-why-zone = Lo scenario assegna una zona a ogni flotta.
dread-needs-a-ship = Ogni parte deve mettere almeno una nave sul tappeto.
dread-ban-title = Non si misura ancora
dread-ban = Prima dichiarate un bersaglio
dread-why-ban = In questa partita si misura solo un bersaglio dichiarato.
dread-not-on-offer = Ora quel pezzo non si può scegliere. Scegliete fra { $among }.
dread-not-an-enemy = { $target } non è un nemico di { $piece } sul tappeto.
dread-wrong-card = Quella carta non si può pescare ora.
dread-no-such-order = Questa nave non ha quell’ordine.
dread-no-such-status = Quella carta non è in gioco lì.
dread-no-full-speed = Col vento in prua non si può dare «{ $order }».
dread-nothing-to-repair = { $piece } non ha nulla da riparare.
dread-nothing-to-launch = { $piece } non ha scorte a bordo.
dread-no-manoeuvre = Ora { $piece } non può tentare una manovra disperata.
dread-no-anchor = { $piece } non può ancorarsi: può farlo solo una nave non in fiamme.
dread-move-first = { $piece } deve finire il movimento prima di tirare.
dread-settle-first = Prima risolvete il caso dubbio.
dread-cannot-dock = { $piece } non può attraccare a quella nave.
dread-already-afloat = { $piece } è già sul tappeto.
dread-bad-value = { $stat } non può valere { $value }.
dread-why-border = La base tocca il bordo: è la fuga.
dread-why-touches = Il movimento finisce a contatto con { $other }.
dread-why-reaches = { dread-why-touches }
dread-why-anchorage = La terra è abbastanza vicina per ancorarsi.
dread-if-wind = { $attitude ->
    [astern] Lecito col vento in poppa, che è un caso dubbio.
    [ahead] Lecito col vento in prua, che è un caso dubbio.
   *[abeam] Lecito col vento al traverso, che è un caso dubbio.
}
dread-boarding-if = Se { $piece } abbordasse { $other }
dread-not-under-sail = { $piece } non è un veliero in attivazione.
dread-move-held = { $held ->
    [locked] È bloccata.
    [aground] È incagliata.
   *[anchored] È all’ancora.
}
dread-too-late-for-order = { $piece } non può ricevere un ordine ora.
