doctor-status = { $status ->
   *[good] bene
    [warning] ATTENZIONE
    [fault] GUASTO
    [skipped] saltato
}
doctor-report-title = Rapporto di weathergage doctor
doctor-done = { $faults ->
    [0] Nessun guasto trovato.
    [one] È stato trovato un guasto.
   *[other] Sono stati trovati { $faults } guasti.
} Il rapporto è in { $report }.
doctor-yes-or-no = { $question } (sì/no)
doctor-check-failed = Un controllo non è riuscito: { $cause }. Esegui di nuovo l’installatore; se non basta, segnalalo.
doctor-system = Macchina: { $board }; { $system }
doctor-32-bit = Questo sistema è a 32 bit. Riscrivi la scheda con Raspberry Pi OS Lite a 64 bit.
doctor-versions = Versioni: { $found }
doctor-two-opencvs = Un altro OpenCV condivide la cartella con quello headless: { $others }. Disinstallalo, poi reinstalla opencv-python-headless.
doctor-numpy = NumPy è { $ours } qui e { $system } nel sistema, e questo impedisce a picamera2 di caricarsi. Esegui di nuovo l’installatore.
doctor-settings = { $state ->
   *[saved] Le impostazioni in { $file } sono corrette.
    [defaults] Non c’è { $file }, quindi valgono le impostazioni predefinite.
}
doctor-settings-private = Questo utente non può leggere { $folder }, quindi si usano le impostazioni predefinite. Esegui «sudo weathergage doctor».
doctor-disk = Disco: { $free } MB liberi per { $folder }.
doctor-disk-low = Restano solo { $free } MB sul disco. Elimina vecchie partite, oppure passa a una scheda più grande.
doctor-read-only = Non si può salvare nulla in { $folder }. Controlla con sudo; se è ancora così, la scheda è in sola lettura e va sostituita.
doctor-groups = L’utente { $user } può usare la fotocamera, i pin, l’SPI e l’audio.
doctor-groups-missing = All’utente { $user } manca un gruppo. Esegui «sudo usermod -aG { $groups } { $user }», poi riavvia.
doctor-power = L’alimentatore ha mantenuto la tensione dall’avvio (indicatori { $flags }).
doctor-power-low = La tensione è scesa troppo (indicatori { $flags }). Usa l’alimentatore ufficiale senza prolunghe USB, e abbassa max_milliamps per l’anello.
doctor-power-unknown = Non è stato possibile controllare l’alimentatore. Esegui «sudo weathergage doctor», e installa raspi-utils se manca vcgencmd.
doctor-cool = Il processore è a { $degrees } °C.
doctor-hot = Il processore è a { $degrees } °C e rallenta per raffreddarsi. Monta un dissipatore o una ventola.
doctor-cma = Memoria della fotocamera (CMA): { $free } MB liberi su { $total }.
doctor-cma-low = La fotocamera ha solo { $total } MB di memoria, mentre un Pi 4 ne ha di solito circa 500. In /boot/firmware, controlla che config.txt abbia la riga «dtoverlay=vc4-kms-v3d», togli ogni impostazione «cma» o «gpu_mem» da quel file e da cmdline.txt, poi riavvia.
doctor-not-installed = Il servizio non è installato, quindi la scatola non si avvierà da sola. Esegui «sudo systemd/install».
doctor-unit-stopped = { $unit } non è in esecuzione. Esegui «sudo systemctl enable --now { $unit }».
doctor-service = Il servizio è installato. I telefoni lo trovano a { $addresses }.
doctor-service-running = Il servizio occupa la fotocamera e i pin. Per provarli, esegui prima «sudo systemctl stop weathergage», e riavvialo dopo.
doctor-pictures = La fotocamera dà { $rate } immagini nuove al secondo, con luminosità { $brightness } su 255.
doctor-dark = L’immagine è quasi nera. Togli il tappo o la pellicola dall’obiettivo, e illumina il tavolo.
doctor-burnt-out = L’immagine è quasi bianca. Gira la fotocamera lontano dalla lampada o dalla finestra.
doctor-chip = Il connettore dei pin è gpiochip{ $number } ({ $label }).
doctor-spi = L’SPI è attivo, per un anello di { $leds } LED { $kind }.
doctor-spi-unused = Questa scatola non ha un anello su SPI.
doctor-core-clock = Un anello WS2812 sfarfalla su un Pi 4 se il clock del core non è fisso. Esegui di nuovo l’installatore con «--ring ws2812» e riavvia.
doctor-no-walk = I pulsanti e i LED non sono stati provati. Aggiungi «--walk» per provarli.
doctor-press = Premi { $button }.
doctor-button = { $button } funziona, sul GPIO { $pin }.
doctor-button-stuck = { $button } risulta premuto senza che nessuno lo tocchi. Il GPIO { $pin } è a massa: su un pulsante a quattro piedini, usa due angoli opposti.
doctor-button-swapped = { $button } dovrebbe essere sul GPIO { $pin }, ma ha risposto il GPIO { $other }. Scambia i fili, oppure i numeri in box.toml.
doctor-button-silent = Non è stata vista nessuna pressione di { $button }. Collegalo tra il GPIO { $pin } e la massa.
doctor-watch = Guarda l’anello: una luce ne farà il giro.
doctor-all-lit = Tutti i { $leds } LED si sono accesi a turno, facendo esattamente un giro?
doctor-all-red = Tutto l’anello è rosso?
doctor-points-north = Il LED acceso punta al nord del tappeto?
doctor-leds = Tutti i { $leds } LED funzionano, e l’anello è orientato.
doctor-leds-dark = L’anello non si è acceso bene. Controlla tipo e numero di LED in box.toml, che i dati vadano all’ingresso e non all’uscita, e che condivida la massa del Pi.
doctor-leds-colour = I colori dell’anello sono sbagliati. Controlla l’adattatore di livello, e che l’anello sia RGB e non RGBW. Nessun segnale dipende dal colore.
doctor-leds-turned = L’anello non è orientato. Con il servizio attivo, tieni premuto Misura per tre secondi, premi Scegli finché la luce punta a nord, poi premi Avanti.
doctor-vision = Visione, su { $ships } navi simulate a { $size } pixel: { $first } ms per il primo fotogramma, poi { $later } ms per uno con una nave spostata.
doctor-vision-blind = La visione ha trovato solo { $found } navi simulate su { $ships }. Esegui di nuovo l’installatore; se non basta, segnalalo.
doctor-vision-slow = Le decisioni arriveranno in ritardo rispetto al tavolo. Ferma gli altri programmi, e controlla alimentazione e raffreddamento.
doctor-engine = { $engine } ha prodotto la frase di prova in { $took } ms.
doctor-no-voice = In { $folder } non c’è una voce Piper per «{ $language }», quindi parla espeak-ng. Quando c’è rete, esegui «sudo weathergage voices».
doctor-speaker-found = Il suono esce da { $output }. Aggiungi «--walk» per sentirlo.
doctor-listen = Ascolta: la scatola dirà una frase.
doctor-heard = L’hai sentita bene?
doctor-speaker = L’altoparlante funziona, su { $output }.
doctor-unheard = La frase è uscita da { $output }. Controlla alimentazione e volume dell’altoparlante, alzane il livello in «alsamixer», o scegli un’altra uscita al passo Suono.
doctor-fittings = I pulsanti e l’anello hanno i loro pin. Per provare i fili, apri «Pulsanti» e «Orienta l’anello» in Preparazione.
doctor-speaks = Il suono esce da { $output }. Per sentirlo, apri Suono in Preparazione.
