sample-written = Sono stati scritti una foto sintetica e il suo file del tavolo. Ora prova:
sample-would-overwrite = { $source } esiste già e non è quello dell’esempio. Indica un’altra cartella.
