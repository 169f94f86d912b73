station-in-use = Un altro Weathergage sta già usando { $path }. Fermalo prima, o indica un’altra cartella con --data.
station-frame-failed = Non è stato possibile leggere l’ultima immagine. La scatola riprova.
station-simulated = Una fotocamera simulata
station-damaged = Il file delle partite era danneggiato. È stato messo da parte, intatto, in { $path }.
station-cannot-mend = Il file delle partite è danneggiato, e non può essere sostituito. { $cause }
station-copy-on-offer = { $games ->
    [one] Una copia integra contiene una partita, fino al turno { $turn }.
   *[other] Una copia integra contiene { $games } partite, l’ultima fino al turno { $turn }.
}
station-no-copy = Non esiste una copia integra.
station-restore = Ripristina la copia
station-restore-keeps = Possono mancare gli ultimi passi. Ripristinarla non toglie nessuna partita. Fino ad allora la scatola la propone a ogni avvio.
station-not-now = Non ora
station-no-good-step = Non ha un passo precedente a cui tornare. Potete eliminarla in Partite, nel menu.
station-rewind = Torna all’ultimo passo integro
station-rewind-keeps = Le voci successive restano nel diario, come annullate.
station-carry-on = Prosegui senza
station-file-passed-over = La scatola si è avviata senza questo file e non lo ha modificato.
station-file-read-in-part = La scatola usa le impostazioni che ha potuto leggere, e quelle predefinite per il resto. Non ha modificato il file.
station-no-such-remedy = Quel rimedio non è più disponibile.
station-zip-not-a-game = { $source } è un file zip, ma non contiene un «game.json» intero. Non è stato importato nulla.
station-zip-too-many = { $source } contiene troppi file: il limite è di { $most } immagini. Non è stato importato nulla.
station-mended = È stato riparato con le copie di riserva, e nulla è andato perso.
station-mended-in-part = È stato riparato con le copie di riserva, che però non contenevano tutto. Controllate gli ultimi passi della vostra ultima partita.
station-understood = Capito
station-disk-full = La scheda della scatola è piena. Per fare spazio, eliminate una vecchia partita in Partite, nel menu.
station-disk-read-only = Sulla scheda della scatola non si può scrivere, spesso perché si sta consumando. Scaricate un backup e passate a una scheda nuova.
station-see-the-page = La scatola ha bisogno del proprietario. Guardate la pagina sul telefono.
station-cannot-keep = { $what ->
    [games] Le partite salvate non si possono aprire, quindi non si può giocare.
    [changes] La scatola mostra ciò che riesce a leggere delle partite, ma non può salvare nulla. Scaricate un backup e passate a una scheda nuova.
    [phones] I telefoni devono collegarsi di nuovo, e saranno dimenticati allo spegnimento.
   *[disk] Per ora non si può salvare nulla. Le partite salvate si possono ancora leggere.
}
