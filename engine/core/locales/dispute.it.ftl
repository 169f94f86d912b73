dispute-about-pair = { $matter ->
    [collision] la collisione di { $piece } con { $other }
    [boarding] l’abbordaggio di { $other } da parte di { $piece }
   *[shot] il tiro di { $piece } contro { $other }
}
dispute-about-piece = { $matter ->
    [boarding] l’abbordaggio da parte di { $piece }
   *[collision] ciò che { $piece } ha urtato
}
dispute-ask = La correzione cambia { $about }, ma i dadi sono già stati tirati. Tornare indietro?
dispute-take-back = Torna indietro
dispute-what-stays = Il movimento e la correzione restano
dispute-let-stand = Tieni il risultato
dispute-results = Ciò che ne è seguito
dispute-would-go = Questo verrebbe annullato
dispute-taken-back = Annullato
dispute-none-open = Non c’è nulla in attesa di essere annullato. Correggi prima la decisione, oppure usa Annulla.
dispute-log-again = La scatola giudica di nuovo { $about }.
dispute-log-disputed = Questo cambia { $about }, ma i dadi sono già stati tirati.
dispute-log-asked = Questo cambia { $about }, ma i dadi sono già stati tirati. Tocca a { $seat } dire se tornare indietro.
dispute-not-yours = Tocca a { $seat } deciderlo.
dispute-log-taken-back = I giocatori annullano { $about }, con tutto ciò che ne è seguito.
dispute-log-upheld = { $because ->
    [agreed] I giocatori tengono { $about }, con i dadi già tirati.
    [unanswered] Il gioco è andato avanti, quindi si tiene { $about }, con i dadi già tirati.
    [late] Il gioco è andato avanti, quindi questo non cambia { $about }. Con Annulla ci si può tornare.
   *[unchanged] Questo non cambia { $about }.
}
dispute-log-lapsed = { $why ->
    [firer-docked] { $piece } ha attraccato, quindi il suo tiro contro { $target } è perso.
    [firer-lost] { $piece } è fuori combattimento, quindi il suo tiro contro { $target } è perso.
    [target-lost] { $piece } non spara contro { $target }, che è fuori combattimento.
    [out-of-range] { $piece } non spara contro { $target }, che è fuori portata.
    [orders] { $piece } non spara contro { $target }: ora ha l’ordine di non sparare.
   *[moved-on] Il tiro di { $piece } contro { $target } decade, perché i giocatori hanno fatto avanzare il gioco.
}
dispute-label = { $range } · { $answers }
dispute-moved-since = Da allora i pezzi si sono mossi. Ciò che dici vale per la loro posizione attuale, e non cambia nulla di ciò che è stato giocato.
dispute-ask-aloud = Ritirare { $about }?
dispute-log-again-aloud = Nuova decisione.
dispute-log-taken-back-aloud = Ritirato.
dispute-log-upheld-aloud = { $because ->
    [late] Troppo tardi per cambiare. Resta valido.
   *[agreed] Resta valido.
}
dispute-log-lapsed-aloud = { $piece } perde il tiro su { $target }.
