setup-at = { $place }: { $cause }
setup-needed = Il campo «{ $field }» va compilato.
setup-mat-first = Indica prima le misure del tappeto.
setup-game-first = Scegli prima il gioco e le flotte.
setup-mat-is = { $width } per { $depth }
setup-not-millimetres = Questa misura è in millimetri, e { $typed } mm è troppo poco. Per { $typed } cm, scrivi { $cm }. Per { $typed } pollici, scrivi { $inches }.
setup-references-resized = Questo tappeto richiede riferimenti da { $size }. Stampali e posali di nuovo.
setup-references-moved = Su questo tappeto i riferimenti cambiano posto. Posali di nuovo.
setup-terrain-would-remove = La partita in corso ha anche { $names }. Tenere o togliere?
setup-photo-clear = Niente di ciò che è sulla carta nasconde { $target }.
setup-photo-no-terrain = Non è stato considerato alcun terreno. Un’isola o un relitto conta solo dopo essere stato tracciato.
setup-photo-terrain = Il solo terreno considerato è { $names }. Traccia ogni altra isola o relitto.
setup-photo-not-found = Non trovati nella foto, quindi non considerati: { $names }.
setup-photo-first = Prima scatta una foto.
setup-card-outgrown = La base di { $name } ora copre un marcatore del suo cartoncino. Tocca il pezzo, torna al cartoncino della flotta e stampalo.
setup-references-seen = { $seen } su { $due } in vista
setup-terrain-count = { $count ->
    [one] Un’isola o un relitto
   *[other] { $count } tra isole e relitti
}
setup-terrain-marker = { $count ->
    [0] Non c’è alcun marcatore di scorta sul contorno o accanto. Fissane uno in piano al pezzo e togli le mani.
    [one] C’è un marcatore di scorta vicino al contorno.
   *[other] Ci sono { $count } marcatori di scorta vicino al contorno. Lascia solo il suo.
}

setup-source-auto = Quella collegata
setup-source-pi = La fotocamera del Pi
setup-source-usb = Qualsiasi webcam USB
setup-source-webcam = Webcam USB { $number }
setup-camera-unknown = «{ $source }» non è una delle fotocamere selezionabili qui.
setup-focus-locked = La messa a fuoco è bloccata sul tappeto.
setup-focus-resurvey = La messa a fuoco è bloccata sul tappeto. Questo cambia un poco l’obiettivo: ripeti il rilievo.
setup-focus-by-hand = Questa fotocamera non ha la messa a fuoco motorizzata. Se l’immagine è sfocata, ruota l’obiettivo a mano.

setup-ruler-agrees = La scatola concorda con il righello entro { $error }.
setup-ruler-disagrees = La scatola e il righello differiscono di { $error }.
setup-ruler-figures = Hai letto { $ruler }. La scatola ha misurato { $measured }, con un margine di { $within }.
setup-ruler-mend-reading = Uno scarto così grande è di solito una svista. Indica la lettura in millimetri e controlla le misure del tappeto.
setup-ruler-mend-mat = Controlla le misure del tappeto e il posto di ogni riferimento, oppure fai il rilievo.
setup-ruler-mend-sheet = Misura la barra del foglio di rilievo. Se non è di 200 mm, ristampalo al 100%. Poi ripeti il rilievo.

setup-height-needed = { $name } ha un marcatore rialzato, quindi serve l’altezza della fotocamera. Indicala nel primo passo.
setup-card-seen = { $count ->
    [one] La fotocamera vede il marcatore { $ids }.
   *[other] La fotocamera vede i marcatori { $ids }.
}
setup-card-taken = L’associazione toglie questo cartoncino a { $names }.
setup-card-single = Un marcatore solo si intende al centro della base. Se il cartoncino ne ha due, mettili entrambi nel cerchio.
setup-card-changed = Ora nel cerchio c’è un altro cartoncino. Controllalo, poi associalo.

setup-no-such-kind = Questo gioco non ha file del tipo «{ $kind }».
setup-table-stays = Il file del tavolo si può modificare o sostituire, ma non eliminare.
setup-file-changed = Questo file è stato modificato da quando hai cominciato. Salvandolo annulleresti quella modifica.
setup-file-exists = Esiste già un file con questo nome.
setup-sample = L’esempio
setup-overruled = { $name } è anche nel file del tavolo, con una base di { $length } per { $width }. Si misurano quella base, quello scafo e quei marcatori, non questi.
setup-bound = { $count ->
    [0] { $name } non ha marcatori nel file del tavolo, quindi questi marcatori non si usano.
   *[other] { $lends ->
        [ids] { $name } è associato al cartoncino numerato { $ids }, quindi questi numeri di marcatore non si usano.
       *[markers] { $name } è associato al cartoncino numerato { $ids }, quindi questi marcatori non si usano.
    }
}
setup-only-cards = Qui sono solo associati a un cartoncino: { $names }. Per cambiare una base o uno scafo, modifica la flotta o l’esercito.
setup-ids-shared = { $count ->
    [one] Il marcatore { $ids } è usato anche da { $user }.
   *[other] I marcatori { $ids } sono usati anche da { $user }.
} Sullo stesso tavolo, ognuno può andare a un solo pezzo.
setup-user-file = «{ $file }»
setup-user-tokens = segnalini del gioco
setup-user-table = una voce del file del tavolo
setup-renamed-card-kept = { $now } tiene il cartoncino che aveva come { $was }.
setup-renamed-card-stays = Il cartoncino di { $was } resta al pezzo con quel nome in «{ $file }». { $now } non lo prende.
setup-renamed-name-taken = Il file del tavolo ha già un { $now }, quindi il cartoncino di { $was } non è stato trasferito.

setup-photo-busy = La scatola sta elaborando un altro file. Riprova tra un momento.
setup-photo-no-pieces = Non ci sono pezzi da cercare. Scegli prima il gioco e le flotte.
setup-photo-needs-height = { $name } ha un marcatore rialzato: indica l’altezza del telefono sul tappeto.
