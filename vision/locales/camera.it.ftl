camera-unknown-dictionary = OpenCV non ha un dizionario di marcatori chiamato { $name }. Intendevi { $nearest }?
camera-unknown-id = { $name } non ha il marcatore { $id }: i suoi numeri vanno da 0 a { $last }.
camera-table-lacks-references = Alla fotocamera servono almeno { $least } riferimenti, e il file del tavolo ne elenca { $count }.
camera-too-few-references = Nell’immagine ci sono troppo pochi riferimenti: { $seen }, mentre ne servono { $least }. Mancano: { $missing }. Posali o scoprili, oppure inquadra tutto il tappeto.
camera-references-in-line = I riferimenti visibili sono tutti allineati. Scoprine uno su un altro lato del tappeto.
camera-references-muddled = I riferimenti non sono disposti come dice il file del tavolo. Controlla il numero e il posto di ciascuno.
camera-references-astray = I riferimenti distano fino a { $by } dal posto dichiarato, quindi le misure sono meno sicure. Rimettili a posto, oppure fai un rilievo.
camera-reference-knocked = Il riferimento { $id } è fuori posto di { $by } ed è stato escluso. Rimettilo a posto.
camera-references-relaid = I riferimenti si sono spostati dopo il rilievo: se ne usa solo l’obiettivo e le misure sono meno sicure. Ripeti il rilievo, bastano due o tre posizioni del foglio.
camera-other-lens = Il rilievo non corrisponde a questa immagine e non viene usato. Ripetilo.
camera-other-resolution = Il rilievo è stato fatto con immagini di { $then } pixel e non si può adattare a questa, di { $now }. Usa la stessa impostazione della fotocamera, oppure ripeti il rilievo.
camera-height-needed = { $name } ha un marcatore rialzato, quindi serve l’altezza della fotocamera. Indica height_mm sotto [camera] nel file del tavolo, oppure usa una calibrazione.
camera-height-unknown = L’altezza della fotocamera non è ben nota, quindi i marcatori rialzati sono meno sicuri. Misura dal tappeto all’obiettivo e indica quell’altezza.
camera-height-disagrees = L’immagine non corrisponde a una fotocamera posta a { $height } dal tappeto, quindi quell’altezza non viene usata. Misurala di nuovo.
camera-mirrored = L’immagine è speculare, quindi nessun marcatore è leggibile. Disattiva l’effetto specchio nelle impostazioni della fotocamera.
camera-too-dark = C’è troppo poca luce. Aggiungi una lampada a un lato del tavolo.
camera-soft-focus = L’immagine è sfocata. Metti a fuoco il tappeto e pulisci l’obiettivo.
camera-glare = Un riflesso sul tappeto può nascondere i marcatori. Sposta la lampada di lato, oppure schermala.
camera-markers-too-small = I marcatori da { $size } sono troppo piccoli per questa fotocamera. Stampali da { $needed } o più, oppure abbassa la fotocamera.
camera-marker-doubled = Un marcatore di { $name } compare dove non può essere. Togli dal tavolo ogni cartoncino doppio.
camera-marker-wrong-size = Il marcatore { $id } misura { $seen }, ma quello di { $name } deve stare in piano e misurare { $due }, quindi viene ignorato. Controllane dimensione e altezza.
camera-markers-doubled = Alcuni marcatori di { $names } compaiono dove non possono essere. Togli dal tavolo i cartoncini di riserva.
camera-markers-wrong-size = I marcatori di { $names } sono ignorati: il marcatore { $id }, per esempio, misura { $seen }, ma dovrebbe stare in piano e misurare { $due }. Controlla la loro altezza, e che siano stampati al 100%.
camera-other-pieces = altri { $count }
camera-cards-scaled = { $count ->
    [one] Il cartoncino di { $names } è stato stampato a circa il { $percent }% della grandezza reale. Se ne tiene conto, ma ristampalo al 100% appena puoi.
   *[other] I cartoncini di { $names } sono stati stampati a circa il { $percent }% della grandezza reale. Se ne tiene conto, ma ristampali al 100% appena puoi.
}
camera-cards-raised = I cartoncini stanno circa { $by } più in alto dei riferimenti, o sono stati stampati un po’ grandi: le distanze sono meno sicure. Metti i riferimenti allo stesso livello dei cartoncini, o indica l’altezza dei marcatori.
camera-tabs-curled = Le linguette di { $names } si sono incurvate: le misure sono meno sicure. Appiattiscile.
camera-flags-lean = { $count ->
    [one] La bandierina di { $names } è inclinata. Rimettila in piano: se è inclinato anche l’albero, il pezzo non è dove sembra.
   *[other] Le bandierine di { $names } sono inclinate. Rimettile in piano: se è inclinato anche un albero, il suo pezzo non è dove sembra.
}
camera-quivers = La fotocamera trema: le misure sono meno sicure. Irrigidisci il supporto, o tienilo lontano dal tavolo e dai ventilatori.
camera-zoomed = Lo zoom o la messa a fuoco sono cambiati dopo il rilievo: le misure sono meno sicure. Blocca la messa a fuoco e ripeti il rilievo. Se invece hai alzato o abbassato la fotocamera, indica la nuova altezza.
camera-references-knocked = Questi riferimenti sono fuori posto e sono stati esclusi: { $ids }. Rimettili a posto.
camera-references-must-stay = Questo tappeto ha troppo poco disegno per fare da guida, quindi i riferimenti devono restare al loro posto.
camera-pattern-lost = La fotocamera non riesce più a orientarsi con il disegno del tappeto. Se è illuminato e scoperto, posa di nuovo i riferimenti.
