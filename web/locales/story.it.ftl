story-report = Rapporto di battaglia
story-unfinished = La battaglia non è conclusa.
story-tracks = La rotta di ogni pezzo e la sua posizione finale. I pezzi usciti dal tappeto sono barrati.
story-turn = { $turn ->
    [0] Preparazione
   *[other] Turno { $turn }
}
story-picture = L’immagine della fotocamera, con le linee che hanno deciso.
story-recovery = La scatola richiede attenzione
story-upload = Il file caricato
