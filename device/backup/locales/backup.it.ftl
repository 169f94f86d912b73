backup-is-not-one = { $source } non è il backup di una scatola. Per una sola partita esportata, usa Importa tra le partite salvate.
backup-not-whole = { $source } è incompleto o danneggiato. Scaricalo di nuovo, o scegli un backup precedente.
backup-too-many = { $source } supera il limite di { $most } file.
backup-no-room = Per questo backup mancano { $megabytes } MB sulla scheda della scatola.
backup-interrupted = Il file non è arrivato per intero. Sceglilo di nuovo.
backup-busy = È già in corso un ripristino. Attendi che finisca.
backup-unchanged = Nulla è cambiato sulla scatola.
backup-in-part = Il ripristino è parziale. Ripetilo per completarlo: nessuna partita viene aggiunta due volte.
backup-restored = { $count ->
    [0] Il backup è ripristinato.
    [one] Il backup è ripristinato, con una partita.
   *[other] Il backup è ripristinato, con { $count } partite.
}
backup-already-here = { $count ->
    [one] Una partita era già sulla scatola.
   *[other] { $count } partite erano già sulla scatola.
}
backup-kept = I file sostituiti restano sulla scatola, in “{ $folder }”.
backup-was-unreadable = { $name } era illeggibile quando è stato fatto il backup.
backup-by-hand = Il backup indica un file come fotocamera, o un dispositivo audio particolare. Si impostano solo modificando box.toml.
backup-stops-early = “{ $title }” aveva ordini ancora segreti. Riprende da prima che fossero dati, al turno { $turn }: dateli di nuovo, e giocate da lì.
backup-other-game-open = La partita aperta non è cambiata. Quella del backup è sotto Partite, nel menu.
