http-too-often = Troppe richieste. Attendi un momento.
http-foreign-host = Questa scatola non risponde al nome «{ $host }». Usa il suo indirizzo o il suo nome .local, o aggiungi il nome a WEATHERGAGE_HOSTS.
http-cross-site = La richiesta non proviene dalla pagina di questo tavolo.
http-by-rule = { $cause } (Regola { $rule })
http-too-large = La richiesta è troppo grande: il massimo è { $kilobytes } kB.
http-error = { $status ->
    [404] Non c’è nulla a questo indirizzo.
    [405] Questo indirizzo non accetta quel metodo.
   *[other] La richiesta non è comprensibile.
}
http-bug = Qualcosa è andato storto nella scatola. La partita è al sicuro; i dettagli sono nel suo registro di sistema.
http-waiting = In attesa degli altri giocatori.
http-needs = Nella richiesta manca «{ $name }».
http-not-whole = «{ $name }» deve essere un numero intero.
http-too-many-streams = Ci sono già { $most } telefoni in ascolto, il massimo. Chiedi invece lo stato di tanto in tanto.
http-no-picture = La fotocamera non ha ancora un’immagine del tappeto.
http-not-simulated = Questo è un tavolo vero: sposta il pezzo stesso.
http-buttons-for-table = I pulsanti agiscono per tutte le parti: un telefono che gioca una parte non può premerli.
http-port-in-use = La porta { $port } è già in uso. Ferma ciò che la usa, o scegline un’altra con --port.
http-cannot-listen = Impossibile ascoltare su { $host }, porta { $port }: { $cause }.
http-busy = La scatola è occupata con altri resoconti o caricamenti. Riprova tra poco.
http-too-many-pages = Questo telefono ha già la partita aperta in { $most } pagine. Chiudetene una.
