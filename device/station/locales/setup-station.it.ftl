setup-no-picture = La fotocamera non dà immagini.
setup-survey-failed = Il rilievo non è riuscito e nulla è stato salvato. Riavvialo; i dettagli sono nel registro della scatola.
setup-survey-gave-up = Il foglio non è stato visto in un punto nuovo per alcuni minuti, quindi il rilievo si è fermato. Riavvialo.
setup-survey-table-changed = Il tappeto o i riferimenti sono stati modificati durante il rilievo. Riavvialo.
setup-marker-twice = Il marcatore { $id } è due volte sul tappeto. Togline uno.
setup-ruler-lay = { $count ->
    [0] La fotocamera non vede marcatori di scorta. Posali entrambi sul tappeto e togli le mani.
    [one] La fotocamera vede un solo marcatore di scorta. Posa l’altro e togli le mani.
   *[other] Posa entrambi i marcatori di scorta sul tappeto.
}
setup-ruler-too-near = I marcatori { $first } e { $second } sono troppo vicini per una buona prova. Distanziali di almeno { $least } e togli il foglio di rilievo.
setup-card-unlike = I marcatori di questo cartoncino non sono disposti come quelli di { $name }, quindi la scatola non saprebbe dove sta la base. Stampa il cartoncino di questo pezzo.
setup-card-none = Nel cerchio non c’è alcun marcatore.
setup-card-several = Nel cerchio c’è più di un cartoncino, con i marcatori { $ids }. Lasciane uno solo.
setup-card-part = { $name } ha { $due } marcatori e nel cerchio se ne vedono { $count }. Posaci tutto il cartoncino e togli le mani.
