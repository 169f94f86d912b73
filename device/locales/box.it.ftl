box-pin-twice = Le impostazioni della scatola danno due usi al GPIO { $pin }. Ogni pulsante e ogni LED semplice deve avere il suo, e un anello SPI occupa quelli da 7 a 11.
box-no-pins = Questa macchina non ha i pin di un Raspberry Pi, quindi i pulsanti e l’anello sono solo sulla pagina.
box-no-lgpio = lgpio non si carica ({ $cause }). Installa python3-lgpio e avvia da una cartella in cui questo utente può scrivere.
box-no-chip = Il chip del connettore dei pin non può essere aperto. Aggiungi questo utente al gruppo «gpio», poi riavvia.
box-no-spi = La porta SPI dell’anello non può essere aperta. Metti «dtparam=spi=on» in /boot/firmware/config.txt, aggiungi questo utente al gruppo «spi» e riavvia.
box-ring-failed = L’anello non può essere acceso ({ $cause }). La pagina continua a mostrarlo.
box-buttons-failed = I pulsanti non possono essere letti ({ $cause }). Gioca da un telefono, e controlla che nessun altro programma occupi i loro pin.
box-cannot-shut-down = Solo il servizio installato può spegnere la scatola.
box-pin-shared = { $first } e { $second } sono entrambi su GPIO { $pin }. Ogni pulsante deve avere il suo pin.
box-pin-of-ring = { $button } non può stare su GPIO { $pin }, perché lo occupa l’anello. I pin dell’anello sono { $held }.
