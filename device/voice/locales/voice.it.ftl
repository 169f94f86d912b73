voice-test = Qui il vostro arbitro. Cinque dadi, al tre. Tocca ai blu.
voice-off = L’altoparlante della scatola è spento.
voice-not-asked = La demo non usa l’altoparlante di questo computer, a meno che sia avviata con «--speak».
voice-no-speaker = { $output ->
   *[auto] Nessun altoparlante trovato. Collega un altoparlante USB o un televisore; non serve riavviare.
    [usb] Nessun altoparlante USB trovato. Collegane uno, o scegli un’altra uscita.
    [hdmi] Non c’è nulla di collegato all’HDMI. Collega un televisore, o scegli un’altra uscita.
    [jack] Nessuna presa per cuffie trovata; il Pi 5 non ne ha. Scegli un’altra uscita.
}
voice-no-player = Manca il programma che riproduce il suono. Esegui «sudo apt install alsa-utils».
voice-no-engine = Non è installato alcun motore di sintesi vocale. Esegui «sudo apt install espeak-ng».
voice-no-call = Non è ancora stato annunciato nulla.
voice-hung = { $program } non risponde più. Si farà un altro tentativo.
voice-failed = { $program } non ha funzionato, e si farà un altro tentativo: { $cause }
voice-loading = { $program } è ancora in caricamento. Riprova tra un momento.
voice-not-fetched = Impossibile scaricare { $file }: { $cause }
voice-damaged = { $file } non corrisponde al suo checksum, e non è stato conservato. Riprova.
voice-ready = La voce { $name } è in { $folder }.
voice-no-piper = Piper non è installato, quindi parlerà espeak-ng. Esegui di nuovo l’installatore, o «pip install piper-tts».
