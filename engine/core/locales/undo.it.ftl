undo-do = Annulla questo
undo-lines = { $first } { $then }
undo-more-lines = { $count ->
    [one] (E un’altra riga.)
   *[other] (E altre { $count } righe.)
}
undo-warn-secret = Annullare questo passo cancella degli ordini segreti.
undo-warn-reveal = Questo passo ha mostrato gli ordini segreti di tutti, e ciò che è visto resta visto.
undo-needs-consent = Questo passo non è solo tuo. Per annullarlo serve il consenso di { $seats }, o di un proprietario.
undo-ask = Chiedi a { $seats }
undo-asked = { $seat } chiede a { $seats } di annullare l’ultimo passo.
undo-already-asked = { $seat } ha già chiesto di annullare questo passo.
undo-agree = Acconsenti
undo-agree-as-owner = Acconsenti, come proprietario
undo-refuse = Rifiuta
undo-refused = L’annullamento è rifiutato da { $by }.
undo-let-stand = Lascia com’è
undo-withdraw = Ritira la richiesta
undo-not-asked = Nessuno sta chiedendo di annullare.
undo-not-your-request = Solo chi ha fatto la richiesta può ritirarla.
undo-someone = Un giocatore
undo-by-owner = { $name } (proprietario)
undo-by-key = un programma con la chiave del tavolo
undo-by-table = qualcuno alla scatola o a uno schermo condiviso
undo-log-agreed = Chiesto da { $seat }, con il consenso di { $by }.
undo-log-decided = Deciso da { $by }.
