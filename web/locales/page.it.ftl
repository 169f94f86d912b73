## Every page

page-needs-script = Queste pagine richiedono JavaScript. Attivalo, per favore.
page-no-answer = La scatola non risponde. Controlla il Wi-Fi, poi riprova.
page-no-words = Questa pagina non ha finito di caricarsi. Nuovo tentativo…
page-failed = La scatola non è riuscita a farlo (errore { $status }).
page-close = Chiudi
page-cancel = Lascia stare
page-confirm = Conferma
page-seconds = { $count } s
page-minutes = { $count } min
page-language = Lingua
page-units = Distanze
page-paces = Passi
page-centimetres = Centimetri
page-cm = cm
page-mm = mm
page-inches = Pollici
page-theme = Luce
page-theme-auto = Automatica
page-theme-light = Giorno
page-theme-dark = Notte

## The masthead

page-menu = Menu
page-turn = Turno { $turn }
page-turn-of = Turno { $turn } di { $last }
page-your-turn = Tocca a te
page-to-play = Gioca { $seat }
page-game-over = Partita finita
page-wind = Vento
page-wind-from-n = Il vento viene da nord.
page-wind-from-ne = Il vento viene da nord-est.
page-wind-from-e = Il vento viene da est.
page-wind-from-se = Il vento viene da sud-est.
page-wind-from-s = Il vento viene da sud.
page-wind-from-sw = Il vento viene da sud-ovest.
page-wind-from-w = Il vento viene da ovest.
page-wind-from-nw = Il vento viene da nord-ovest.
page-wind-strength = La sua forza è { $strength }.
page-wind-mark = La rosa dei venti è sulla tacca { $mark }.
page-point-n = N
page-point-ne = NE
page-point-e = E
page-point-se = SE
page-point-s = S
page-point-sw = SO
page-point-w = O
page-point-nw = NO

## The chart

page-chart = Carta del tavolo. Le frecce la spostano, più e meno regolano lo zoom.
page-turn-chart = Ruota la carta
page-zoom-in = Guarda da vicino
page-zoom-out = Mostra tutto il tavolo
page-taller = Carta più alta
page-hint = Tocca un pezzo per vederne le misure.
page-hint-simulated = Tocca un pezzo, o trascinalo per muovere il modello.
page-stale = Nessun contatto con la scatola: i dati potrebbero essere vecchi.
page-last-heard = Ultimo segnale { $age } fa.
page-back-to-now = Questo è il passato. Torna al presente
page-notices = Intorno al tavolo
page-no-notices = È tutto in ordine.

## The tabs

page-tab-play = Gioca
page-tab-pieces = Pezzi
page-tab-measure = Misura
page-tab-log = Diario
page-tab-box = Scatola

## The question

page-now = Adesso
page-just-now = Poco fa
page-question = Domanda { $number }
page-open-questions = Domande aperte
page-undo = Annulla
page-answer = Rispondi
page-answer-above = Rispondi qui sopra
page-watching = Stai guardando la partita
page-waiting = In attesa degli altri giocatori
page-waiting-for = Si aspetta { $seat }
page-waiting-for-game = In attesa di una nuova partita
page-other-choices = Altre scelte
page-why = Dettagli: { $choice }
page-play-move = Muovi il modello per me
page-nothing-to-move = Per ora non c’è nulla da muovere.
page-pick-place = Tocca un punto segnato sulla carta.
page-pick-heading = Punto { $place } di { $places }: scegli la direzione.
page-picked-place = Punto { $place } di { $places }.
page-heading-above = Scegli la direzione qui sopra
page-heading = Direzione { $degrees }°:
page-previous-place = Punto precedente
page-next-place = Punto successivo

## The voice, and a first game

page-voice-be = Pronuncia gli annunci su questo telefono
page-voice-here = Questo telefono è la voce. Tieni aperta la pagina e acceso lo schermo.
page-voice-phone = Ora la voce è quella di { $name }.
page-voice-box = Ora la voce è quella della scatola.
page-voice-none = Ora nessuno pronuncia gli annunci.
page-voice-offer = Ascolta gli annunci
page-voice-again = Tocca per riattivare la voce
page-voice-decline = Senza audio
page-voice-cannot = Né questo browser né la scatola hanno potuto pronunciare l’annuncio. Prova con un altro telefono.
page-buzz = Vibra al mio turno
page-on-the-box = Continua con i pulsanti della scatola
page-search = Cerca: { $label }
page-search-none = Nessun risultato per «{ $text }».
page-lessons-off = Basta suggerimenti
page-lesson-press = Il pulsante grande fa la scelta abituale. Premilo finché un pezzo può muovere.
page-lesson-move = Trascina un po’ in avanti un pezzo di chi gioca, come faresti col modello.
page-lesson-begin = Può cominciare chiunque. Trascina un pezzo un po’ in avanti.
page-lesson-pick = Tocca un punto segnato, o lascia che il pulsante grande giochi il suggerimento.
page-lesson-judged = La fotocamera l’ha visto. Tocca il verdetto per i motivi. Il pulsante grande prosegue.
page-lesson-done = Funziona sempre così. La freccia accanto al pulsante grande annulla un passo.

## Forms

page-dice-entered = Dadi inseriti: { $entered } su { $count }.
page-erase-die = Cancella l’ultimo dado
page-in-paces = { $label }, in passi
page-in-centimetres = { $label }, in centimetri
page-in-inches = { $label }, in pollici
page-in-millimetres = { $label }, in millimetri
page-needs-paces = { $label }: inserisci un numero da 0 a { $most } passi.
page-needs-centimetres = { $label }: inserisci un numero da 0 a { $most } centimetri.
page-needs-inches = { $label }: inserisci un numero da 0 a { $most } pollici.
page-needs-millimetres = { $label }: inserisci un numero da 0 a { $most } millimetri.
page-needs-text = { $label }: scrivi qualcosa.
page-needs-less-text = { $label }: al massimo { $most } caratteri, e qui sono { $count }.
page-needs-dice = { $label }: tocca la faccia di ogni dado.
page-needs-choice = { $label }: fai una scelta.
page-lower = Diminuisci: { $label }
page-raise = Aumenta: { $label }
page-to-chart = Indica la posizione sulla carta

## Placing a piece

page-placing = Dove si trova { $piece }?
page-placing-help = Tocca la carta o trascina il pezzo; il pomello a prua lo fa ruotare.
page-place-here = È qui
page-coarse = Regolazione rapida
page-fine = Regolazione fine
page-ahead = Avanti
page-astern = Indietro
page-to-port = A sinistra
page-to-starboard = A dritta
page-turn-clockwise = Ruota in senso orario
page-turn-anticlockwise = Ruota in senso antiorario

## Rulings

page-allowed = Consentito.
page-refused = Non consentito.
page-close-call = Caso dubbio.
page-dice = Dadi: { $dice }.
page-needs = Serve { $needs } o più.
page-needs-low = Serve { $needs } o meno.
page-reasons = Perché?
page-odds = Probabilità
page-evidence = L’immagine della fotocamera, con le linee decisive
page-not-on-offer = Questa scelta non è più disponibile.
page-overrule = Decidi tu…
page-overrule-title = La vostra decisione
page-overrule-help = Ciò che decidete per { $firer } e { $target } vale finché uno dei due non si muove, e finisce nel diario.

## Pieces

page-no-pieces = Non ci sono pezzi sul tavolo.
page-other-pieces = Altri pezzi
page-all-pieces = Torna a tutti i pezzi
page-has-acted = Ha agito
page-hidden = Nascosto alla fotocamera da { $age }
page-gone = Assente dal suo posto da { $age }
page-by-hand = Posizionato a mano
page-unseen = Non visto dalla fotocamera
page-off-mat = Fuori dal tappeto
page-measure-from = Misura da qui
page-place-by-hand = Posiziona a mano
page-move-model = Muovi il modello simulato

## Measuring

page-from = Da
page-to = A
page-a-point = Un punto
page-measure-first = Tocca un pezzo, un’isola o un punto qualsiasi della carta.
page-measure-second = Ora tocca l’altro estremo.

## The log

page-no-log = Il diario comincia con la partita.
page-earlier = Mostra le voci precedenti
page-scrub = Ripercorri la battaglia
page-step-back = Un passo indietro
page-step-on = Un passo avanti
page-add-note = Scrivi una nota
page-note = Nota per il diario
page-would-undo = L’ultimo passo
page-undone = Annullato

## The box

page-pins = I pulsanti della scatola
page-pin-next = Avanti
page-pin-undo = Annulla
page-pin-select = Scegli
page-pin-measure = Misura
page-chosen = Selezione: { $choice }
page-camera = Fotocamera
page-camera-sees = Pezzi in vista: { $seen } su { $pieces }.
page-no-camera = La fotocamera non vede il tappeto. Si continua a giocare: posiziona i pezzi a mano.
page-show-picture = Immagine della fotocamera sotto la carta
page-simulated-help = Questo tavolo è simulato. Trascina un pezzo sulla carta, o ruotalo col pomello a prua: la fotocamera lo ritrova nell’immagine successiva.

## The menu and the saved games

page-this-phone = Posto di questo telefono: { $role }
page-this-game = Questa partita
page-set-up = Preparazione
page-photo = Foto
page-games = Partite
page-no-games = Non è ancora stata giocata nessuna partita.
page-new-game = Nuova partita
page-in-play = In corso
page-resume = Riprendi
page-pause = Sospendi
page-report = Resoconto
page-export-pictures = Esporta con le immagini
page-game-copy = { $title } (copia { $copy })
page-pictures-left-out = La partita è importata. Immagini che non è stato possibile tenere: { $count }.
page-export = Esporta
page-import = Importa
page-delete = Elimina
page-delete-game = Eliminare «{ $title }» del { $date }, con le sue immagini? Non si può annullare.

## Phones and joining

page-phones = Telefoni
page-joined = Al tavolo
page-role-table = Tutte le parti
page-role-spectator = Spettatore
page-role-absent = { $seat } (non in questa partita)
page-invite-as = Invita un telefono
page-invitation = Invito: { $role }
page-invitation-help = Inquadra il codice con l’altro telefono, sullo stesso Wi-Fi.
page-qr = Codice QR dell’invito
page-by-address = Con l’indirizzo
page-by-name = Con il nome
page-by-name-help = Il nome resta valido se l’indirizzo della scatola cambia, ma alcuni telefoni non lo trovano.
page-knocking = { $name } chiede di unirsi.
page-admit-as = Scegli il suo posto per accettare.
page-turn-down = Rifiuta
page-namesake = { $name } è già al tavolo ({ $role }). Se è la stessa persona, il nuovo telefono può sostituire il vecchio.
page-replace-phone = Sostituisci il vecchio telefono
page-admit-beside = Oppure scegli il suo posto, e tienili entrambi.
page-you-seatless = Non hai un posto in questa partita.
page-ask-for-seat = Chiedi a un responsabile del tavolo di aprire Menu, Telefoni, e di scegliere un posto per { $name }.
page-get-seat = Ottieni un posto
page-now-owner = Ora questo telefono può preparare e invitare.
page-no-longer-owner = Questo telefono non può più preparare né invitare.
page-name = Nome
page-your-phone = Questo telefono
page-seat = Posto
page-owner = Può preparare e invitare
page-revoke = Rimuovi
page-revoke-phone = Rimuovi { $name }
page-revoke-question = Rimuovere { $name } dal tavolo? A quel telefono servirà un nuovo invito.
page-leave-question = Lasciare il tavolo? Questo telefono dovrà unirsi di nuovo.
page-motto = Un arbitro per le battaglie navali da tavolo
page-join-help = Inquadra il codice QR di un giocatore per unirti a questo tavolo, o chiedi di entrare.
page-join-first = Questa scatola non ha ancora un proprietario. Se è tua, inserisci la password scelta in Raspberry Pi Imager.
page-join-password = Password della scatola
page-join-as-owner = Entra come proprietario
page-join-have-password = Ho la password della scatola
page-join-no-password = Chiedi invece di entrare
page-your-name = Il tuo nome
page-knock = Chiedi di entrare
page-knocked = In attesa di una risposta
page-knocked-help = Premi Misura sulla scatola, o fatti accettare dal telefono di un giocatore.
page-knocked-behind = Un altro telefono ha chiesto prima. Non premere ancora il pulsante: entrerebbe quello.
page-knock-expired = Nessuno ha risposto in tempo. Puoi chiedere di nuovo.
page-knock-refused = La tua richiesta è stata rifiutata.
