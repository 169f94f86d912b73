button-value = { $label }: { $value }
button-die = { $label } (dado { $die } di { $dice })
button-enter = { $label }: usa Scegli, poi premi Avanti.
button-select-first = Usa prima Scegli, poi premi Avanti.
button-choice-gone = Il tavolo è cambiato, e quella scelta non è più possibile.
button-needs-phone = Ora i pulsanti non hanno nulla a cui rispondere. Muovi un pezzo sul tavolo, oppure usa un telefono.
button-no-game = Non c’è una partita aperta. Avviane una da un telefono.
button-nothing-to-undo = Non c’è nulla da annullare.
button-no-target = { $piece } non ha bersagli.
button-double = Avanti è stato premuto due volte di seguito, ed è stato contato una volta sola.
button-too-late = La scatola aveva già giocato, quindi quella pressione non ha fatto nulla.
button-overtaken = La partita è andata avanti mentre il pulsante era premuto, quindi la pressione non ha avuto effetto.
button-let-go = Due pulsanti sono stati rilasciati troppo presto per spegnere, e non hanno avuto effetto.
button-failed = Qualcosa è andato storto con quella pressione. Riprova, oppure usa un telefono.
button-unknown = Non esiste un pulsante «{ $name }». I pulsanti sono { $buttons }.
button-real-pins = Questa scatola ha pulsanti veri, quindi non si possono premere dalla pagina.
button-name = { $button ->
   *[next] Avanti
    [undo] Annulla
    [select] Scegli
    [measure] Misura
}
button-confirm = { $question } Per il sì, premi Scegli e poi Avanti.
button-no = { $question } No.
button-yes = { $question } Sì.
button-undo-question = { $warning } Annullare «{ $step }»?
button-cancelled = Annullato.
button-too-soon = Troppo presto: prima c’è una domanda.
button-no-reasons = Non c’è altro da aggiungere.
