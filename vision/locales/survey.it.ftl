survey-lay-sheet = Stendi il foglio in queste parti del tappeto: { $places }.
survey-south-west = sud-ovest
survey-south = sud
survey-south-east = sud-est
survey-west = ovest
survey-middle = centro
survey-east = est
survey-north-west = nord-ovest
survey-north = nord
survey-north-east = nord-est
survey-done = Il rilievo è completo.
survey-quality = Il rilievo è preciso entro { $within } per ogni distanza fino a 60 cm.
survey-print-scaled = Il foglio è stato stampato al { $percent }% della sua grandezza, quindi la scala viene dai riferimenti. Stampalo al 100% per un rilievo migliore.
survey-print-stretched = Il foglio è stato stampato con uno scarto dello { $percent }% tra lunghezza e larghezza, quindi il rilievo è meno sicuro. Stampalo con un’altra stampante per un rilievo migliore.
survey-started-again = Un riferimento si è spostato, quindi il rilievo è ricominciato.
survey-no-sheet = Nell’immagine si vede troppo poco del foglio di rilievo. Stendilo sul tappeto e togli le mani.
survey-hold-still = Lascia il foglio fermo per un momento.
survey-move-on = Il foglio è già stato visto qui.
survey-not-flat = Il foglio non è ben steso. Spianalo, senza niente sotto.
survey-other-size = Questa immagine non ha le dimensioni delle precedenti. Usa sempre la stessa impostazione della fotocamera.
survey-reference-on-sheet = Questi riferimenti hanno numeri usati anche dal foglio di rilievo: { $ids }. Assegna loro numeri fuori dall’intervallo da 76 a 99.
survey-nothing-yet = Nessuna immagine ha mostrato insieme il foglio di rilievo e i riferimenti.
survey-file-damaged = Questa calibrazione è danneggiata. Ripeti il rilievo.
survey-photo-unused = { $photo } non è stata usata. { $cause }
survey-photo-unusable = Nessuna foto è utilizzabile per il rilievo. { $photo }: { $cause }
survey-saved = { $positions ->
    [one] { $file } è stato salvato, da una posizione del foglio.
   *[other] { $file } è stato salvato, da { $positions } posizioni del foglio.
}
survey-would-overwrite = { $file } è uno dei file usati dal rilievo. Scegli un altro nome per la calibrazione.
