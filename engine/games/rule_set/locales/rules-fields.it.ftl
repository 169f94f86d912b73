## Choosing the game

rules-kind-rules = Regolamenti
rules-field-rules = Regolamento
rules-field-red-fleet = Flotta rossa
rules-field-red-fleet-help = Senza scelta, il Rosso prende la prima flotta e il Blu la seconda.
rules-field-blue-fleet = Flotta blu
rules-field-mode = Modo di gioco
rules-field-mode-help = La modalità leggera annuncia soltanto i tiri. Quella completa prende anche i dadi e conta i danni.
rules-value-light = Leggero
rules-value-full = Completo
rules-field-options-dice = Dadi, in modalità completa
rules-value-own = I nostri
rules-value-box = Tira la scatola
rules-field-last-turn = Ultimo turno, al posto di quello del regolamento
rules-field-wind-from = Vento, al posto di quello del regolamento
rules-field-ready-deployed = Comincia con le flotte al loro solito posto

## The game and its turn

rules-field-about = In breve
rules-field-about-help = Una riga o due che i giocatori vedono durante la partita.
rules-field-unit = Le lunghezze sono in
rules-value-inches = Pollici
rules-value-cm = Centimetri
rules-value-mm = Millimetri
rules-value-paces = Passi
rules-field-turns = Ultimo turno
rules-field-turns-help = Senza limite, si gioca fino alla vittoria.
rules-field-first = Chi comincia
rules-value-roll-off = Ai dadi, a ogni turno
rules-value-take-turns = Ai dadi una volta, poi a turno
rules-value-red = Sempre il Rosso
rules-value-blue = Sempre il Blu
rules-field-phase = Fasi
rules-field-phase-help = Le parti di un turno, in ordine.
rules-field-does = Che cosa fanno le navi
rules-value-move-and-fire = Muovono e sparano
rules-value-move = Muovono
rules-value-fire = Sparano
rules-value-plot = Scelgono una sagoma in segreto
rules-value-remind = Fanno qualcosa a mano
rules-field-order = Chi agisce
rules-value-alternate = Le parti si alternano
rules-value-by-side = Una parte, poi l’altra
rules-value-upwind-first = Prima chi è sopravvento
rules-value-downwind-first = Prima chi è sottovento
rules-value-lowest-first = Prima il valore più basso
rules-value-highest-first = Prima il valore più alto
rules-value-by-lot = A sorte
rules-value-order-any = Come vogliono i giocatori
rules-field-rating = Il valore che conta
rules-field-only-if = Solo per una nave se
rules-field-fire-while-moving = Una nave può fermarsi, sparare e proseguire
rules-field-simultaneous = I danni contano solo a fine fase

## Wind

rules-field-wind = Vento
rules-field-from = All’inizio viene da
rules-value-north = Nord
rules-value-north-east = Nord-est
rules-value-east = Est
rules-value-south-east = Sud-est
rules-value-south = Sud
rules-value-south-west = Sud-ovest
rules-value-west = Ovest
rules-value-north-west = Nord-ovest
rules-field-sail = Andature
rules-field-sail-help = Prima la più vicina al vento. L’ultima deve arrivare a 180°.
rules-field-within = Gradi dal vento, fino a
rules-field-shift = Salto di vento
rules-field-shift-help = Si tira all’inizio di ogni turno, tranne il primo.
rules-field-die = Facce del dado
rules-field-backs = In senso antiorario con questo o meno
rules-field-veers = In senso orario con questo o più
rules-field-wind-shift-by = Di, in gradi

## Values

rules-field-rule-set-value = Valori delle navi
rules-field-rule-set-value-help = I numeri che ha ogni nave, come Scafo o Cannoni.
rules-field-ship-value-start = Di solito
rules-field-track = I danni lo cancellano
rules-field-ship-value-unit = Unità da mostrare accanto

## Moves

rules-field-move = Movimento
rules-field-move-rules-by = Una nave muove con
rules-value-allowance = Distanza
rules-value-steps = Tratti
rules-value-template = Sagoma
rules-field-least = Mossa minima
rules-field-most = Mossa massima
rules-field-move-rules-most = Mossa massima
rules-field-move-rules-most-help = Una lunghezza, o un numero di tratti. Va bene anche il nome di un valore.
rules-field-roll = Dadi aggiunti alla mossa massima
rules-field-roll-help = Per esempio 2D6.
rules-field-step = Lunghezza di un tratto
rules-field-run = Rettilineo prima di ogni virata
rules-field-turn = Virata massima, in gradi
rules-field-free-turns = Virate senza rettilineo
rules-field-change = Scarto consentito dall’ultima mossa
rules-field-move-rules-start = La sua ultima mossa, al primo turno
rules-field-template = Sagome
rules-field-template-help = Un rettilineo ha una lunghezza. Una curva ha un raggio e un angolo, da un lato o dall’altro.
rules-field-length = Lunghezza, se dritta
rules-field-radius = Raggio, se curva
rules-field-angle = Angolo, in gradi
rules-field-then-about = Alla fine si gira
rules-field-laid-from = La sagoma si posa da
rules-value-centre = Centro
rules-value-bow = Prua
rules-field-passes-over = Le navi passano sopra le altre e il terreno
rules-field-lost-at-edge = Una nave che tocca il bordo è perduta
rules-field-tolerance-mm = Scarto tollerato
rules-field-tolerance-deg = Scarto tollerato, in gradi
rules-field-modifier = Modificatori
rules-field-modifier-help = Una modifica si scrive +1, -2, x2, =3, half, at most 2 o at least 1.
rules-field-when = Quando

## Arcs and weapons

rules-field-arc = Archi
rules-field-arc-help = Le armi vi sparano, e dicono quale lato vi mostra un bersaglio.
rules-value-sector = Settore da un punto
rules-value-corridor = Corridoio dritto da un lato
rules-value-corners = Settore dagli angoli di un lato
rules-field-facing = Direzione
rules-field-facing-help = Gradi in senso orario dalla prua: 90 è dritta, 180 poppa e 270 sinistra.
rules-field-arc-angle = Ampiezza totale, in gradi
rules-field-arc-at = Parte da
rules-value-bridge = Plancia
rules-value-stern = Poppa
rules-field-width = Larghezza, se non è quella del lato
rules-field-weapon = Armi
rules-field-weapon-arcs = Spara in
rules-field-weapon-arcs-help = Senza archi, spara tutto intorno.
rules-field-each-arc = Una volta in ogni arco, come le bordate
rules-field-instead-of = Spara al posto di
rules-field-instead-of-help = Per una scelta di munizione o di mira. Sparare con una le consuma entrambe.
rules-field-in-arc = L’arco deve contenere
rules-value-in-arc-centre = Il centro del bersaglio
rules-value-in-arc-any = Una parte del bersaglio
rules-value-in-arc-most = La maggior parte del bersaglio
rules-value-in-arc-all = Tutto il bersaglio
rules-field-range-from = Distanza misurata, per chi spara, da
rules-value-base = Basetta
rules-value-arc = Inizio dell’arco
rules-field-range-to = Per il bersaglio, fino a
rules-value-part-in-arc = Punto più vicino nell’arco
rules-field-reach = Gittata massima
rules-field-bands = Fasce di distanza
rules-field-bands-help = Al posto di una gittata massima. Prima la più vicina.
rules-field-to = Fino a
rules-field-dice = Dadi
rules-field-needs = Numero richiesto
rules-field-damage = Danni
rules-field-weapon-damage = Danni per colpo
rules-field-weapon-damage-help = Un numero, un valore, o dadi come D3.
rules-field-weapon-damages = Danneggia, se non come al solito

## Firing

rules-field-fire = Tiro
rules-field-low = Si riesce tirando basso
rules-field-sight = Linea di vista
rules-value-sight-hulls = Fra gli scafi: libera, coperta o bloccata
rules-value-centres = Una linea fra i centri
rules-value-ignored = Ignorata
rules-field-ships-mask = Le navi fanno da ostacolo
rules-field-through-obstacles = La vista bloccata non impedisce il tiro
rules-field-damages = I danni vanno a
rules-field-damages-help = Senza scelta, il primo tracciato. Ognuno prende ciò che avanza dal precedente. La nave è perduta quando finisce l’ultimo.
rules-field-hits-per-damage = Colpi per infliggere i danni una volta
rules-field-save = Tiro salvezza
rules-field-save-help = Tira il bersaglio, e ogni successo annulla un colpo.
rules-field-save-dice = Dadi salvezza
rules-field-save-dice-help = Se è vuoto non cambia nulla: di solito c’è un dado per colpo.
rules-field-save-needs = Numero per salvarsi
rules-field-save-die = Facce del dado, se diverse
rules-field-ban = Tiri vietati
rules-field-because = Motivo da dare
rules-field-table = Tabelle
rules-field-table-help = La scatola legge la casella della prima riga e della prima colonna che valgono.
rules-field-gives = Dà
rules-value-dice = Dadi
rules-value-needs = Numero richiesto
rules-value-damage = Danni
rules-value-save-dice = Dadi salvezza
rules-value-save-needs = Numero per salvarsi
rules-field-adds = La casella vi si somma
rules-field-rows = Righe
rules-field-columns = Colonne
rules-field-cells = Caselle
rules-field-to-hit = Per colpire (più è più facile)
rules-field-natural = Facce speciali
rules-field-natural-help = L’effetto di una faccia del dado, qualunque numero serva.
rules-field-face = Faccia
rules-field-always = Sempre
rules-value-hits = Colpisce
rules-value-misses = Manca
rules-field-extra-hits = Colpi in più
rules-field-costs = Toglie un punto, senza salvezza, a
rules-field-reminder = Promemoria

## What happens to ships

rules-field-threshold = Soglie
rules-field-threshold-help = Stati come Malconcia. La scatola li annuncia, e le condizioni possono nominarli.
rules-field-removes = La nave è perduta
rules-field-rule-set-reminder = Promemoria
rules-field-rule-set-reminder-help = Per tutto ciò che giocate a mano.
rules-field-at = Momento
rules-value-turn-start = Inizio del turno
rules-value-phase-start = Inizio di una fase
rules-value-activation = Attivazione di una nave
rules-value-after-move = Fine di una mossa
rules-value-collision = Collisione
rules-value-hit = Danni da un tiro
rules-value-turn-end = Fine del turno
rules-field-text = La scatola dice
rules-field-waits = Aspetta un tasto
rules-field-adjustment = Variazioni
rules-field-adjustment-help = Un valore che cambia da sé, come uno scudo che si ricarica.
rules-field-adjustment-value = Valore
rules-field-adjustment-by = Cambia di
rules-field-adjustment-by-help = Per esempio 1, -1 o -D3.
rules-field-victory = Vittoria
rules-field-score = Una parte segna
rules-field-score-help = «ships» dà un punto per nemico perduto, «damage» uno per punto di danno. Oppure nominate un valore.
rules-field-victory-at = Punteggio che chiude la partita

## Classes and fleets

rules-field-rule-set-class = Classi di nave
rules-field-bridge-mm = Plancia, davanti al centro
rules-field-values = I suoi valori
rules-field-values-help = Solo quelli diversi dal solito.
rules-field-traits = Tratti distintivi
rules-field-traits-help = Parole che le condizioni possono nominare, come remi.
rules-field-ship-class-weapons = Porta
rules-field-note = Nota per la sua scheda
rules-field-fleet = Flotte
rules-field-ships = Navi
rules-field-ship-class = Classe
rules-field-ship-markers = Marcatori
rules-field-ship-markers-help = Quello a poppa della basetta, poi quello a prua.
