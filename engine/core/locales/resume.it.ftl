resume-size = { $width } per { $height }
resume-other-mat = Il tappeto di questa partita misura { $theirs }, quello di questo tavolo { $ours }. Nulla viene scalato: la partita mantiene i suoi bordi, misurati dall’angolo sud-ovest di questo tappeto.
resume-beyond = Fuori da questo tappeto, dove la fotocamera non arriva: { $pieces }. Questi pezzi restano in gioco. Muovili sulla carta, o gioca su un tappeto della misura originale.
resume-markers-taken = Questo tavolo usa già i marcatori di { $pieces }, quindi la fotocamera non può seguire questi pezzi. Associa altre schede, o muovili sulla carta.
resume-no-table = Qui non è allestito alcun tavolo, quindi la fotocamera suppone che i riferimenti siano disposti come sul tappeto della partita, di { $mat }. Altrimenti ogni misura è sbagliata: allestisci prima il tavolo.
