dread-aim-monsters = Mostri
dread-aim-board = Conviene abbordare { $other }.
dread-aim-grapple = Aggancio { $other } per sbarrare la strada.
dread-aim-treasure = Prendo il tesoro.
dread-aim-for-treasure = Rotta sul tesoro.
dread-aim-run = Rotta sull’obiettivo.
dread-aim-run-with-wind = Rotta sull’obiettivo, col vento in poppa.
dread-aim-rake = Prendo { $other } d’infilata da { $end ->
    [stern] poppa
   *[bow] prua
}.
dread-aim-shot = Così i cannoni puntano su { $other }.
dread-aim-safe-shot = Un tiro a cui { $other } faticherà a rispondere.
dread-aim-guns = Così un cannone punta sul nemico.
dread-aim-target = I colpi su { $other } contano di più.
dread-aim-save = Tengo la prima bordata per un tiro migliore.
dread-aim-fight-on = Conviene continuare a combattere.
dread-aim-held = Impossibile muoversi.
dread-aim-evade = Evito i cannoni di { $other }.
dread-aim-close = Mi avvicino a { $other }.
dread-aim-close-with-wind = Mi avvicino a { $other }, col vento in poppa.
dread-aim-next = È la posizione migliore per la prossima mossa.
dread-aim-no-room = Manca lo spazio per fare di meglio.
dread-aim-repair = Conviene riparare ora questo danno.
dread-aim-launch = Un’altra scorta sarà utile.
dread-aim-extra-shot = Un tiro così buono merita il bis.
dread-aim-full-speed = Più velocità porta in una posizione migliore.
dread-aim-extra-turn = Una virata più stretta porta in una posizione migliore.
dread-aim-order = Nessun altro ordine farebbe di più.
dread-aim-manoeuvre = Solo una manovra disperata può liberarmi.
dread-aim-lair = A portata della preda migliore.
dread-aim-deploy = La flotta prende posizione.
dread-aim-first = Il nemico è a portata: meglio colpire per primi.
dread-aim-second = Il nemico è lontano: che muova per primo.
dread-aim-piece = { $piece } ha l’occasione migliore.
