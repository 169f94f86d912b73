print-page = Weathergage, pagina { $number }
print-check-bar = Questa barra deve misurare { $length } mm. Altrimenti ristampa al 100% o in «Dimensioni effettive».
print-cross-bar = Questa barra deve misurare { $length } mm.
print-references-title = Marcatori di riferimento
print-references-how = Taglia lungo le linee grigie. Posa ogni marcatore in piano con la freccia a nord e misura fino al suo centro, in linea con le tacche. Fissalo agli angoli: il nastro lucido sul disegno crea riflessi.
print-reference = Riferimento { $id }: a { $east } dal bordo ovest e a { $north } dal bordo sud.
print-plan = Il tappeto, { $width } per { $height }, in scala ridotta
print-survey-title = Foglio di rilievo
print-survey-how = Non tagliare né piegare questo foglio. Fallo scorrere ben piatto sul tappeto.
print-cards-title = Cartoncini dei pezzi
print-cards-how = Stampa su cartoncino opaco e taglia lungo le linee sottili continue. Posa la basetta sul suo contorno con la prua verso la freccia; basta un po’ di gomma adesiva. Se un marcatore è dentro il contorno, il cartoncino va sopra il pezzo.
print-card = { $count ->
    [one] { $name }, marcatore { $ids }
   *[other] { $name }, marcatori { $ids }
}
print-labels-title = Etichette per i pezzi grandi
print-labels-how = Questi pezzi sono più grandi di una pagina. Taglia lungo le linee sottili continue e allinea la linea nera di ogni etichetta al bordo del suo pezzo, con la freccia verso prua. Controlla il centro con le distanze indicate.
print-label = { $name }, marcatore { $id }: { $along } e { $across } dal centro del pezzo.
print-flags-title = Bandiere d’albero e marcatori rialzati
print-flags-how = Fissa ogni marcatore in orizzontale, a faccia in su e con la freccia verso prua, poi piega o taglia la linguetta. Misura con cura l’altezza: un errore sposta il pezzo.
print-flag = { $name }, marcatore { $id }: a { $height } sopra il tappeto, { $along } e { $across } dal centro della basetta.
print-forward = { $length } verso prua
print-astern = { $length } verso poppa
print-to-port = { $length } a babordo
print-to-starboard = { $length } a tribordo
print-spares-title = Marcatori di scorta
print-spares-how = Per un segnavento, un elemento scenico, un tesoro o qualsiasi nuovo pezzo. Ognuno misura { $size } di lato. Assegna al pezzo questa misura e il numero sulla linguetta; la freccia indica la sua prua.
print-wind-title = Tacche del vento
print-wind-how = Il dado rosso dà le decine e quello bianco le unità. Ritaglia le etichette e posa ciascuna al suo posto, con la freccia che tocca il bordo del tappeto.
print-wind-place = { $edge ->
    [north] Bordo nord, a { $along } da ovest
    [south] Bordo sud, a { $along } da ovest
    [west] Bordo ovest, a { $along } da sud
   *[east] Bordo est, a { $along } da sud
}
print-address-title = Unisciti a questo tavolo
print-address-how = Collega il telefono alla stessa rete Wi-Fi della scatola, poi inquadra il codice o digita l’indirizzo.
print-advice-height = { $camera }: colloca l’obiettivo ad almeno { $height } sopra il centro del tappeto, con il lato lungo dell’immagine parallelo a quello del tappeto.
print-advice-markers = Da { $height }, i marcatori di { $advised } o più si leggono bene. Sotto { $least } possono sfuggire.
print-advice-too-low = Il file del tavolo mette la fotocamera a { $stated }, da dove i bordi del tappeto possono restare fuori campo.
print-advice-too-high = È più in alto di quanto consenta la maggior parte dei soffitti. Una fotocamera grandangolare può stare più in basso.
print-advice-small-references = Usa marcatori di riferimento di almeno { $advised } di lato.
print-advice-small-markers = Questi pezzi hanno marcatori troppo piccoli per questa fotocamera: { $names }.
print-marker-too-large = Il marcatore { $id } misura { $size } di lato e non sta in una pagina con il suo bordo bianco.
print-too-many-spares = { $dictionary } ha solo { $free } marcatori inutilizzati.
print-bad-address = «{ $address }» non è un indirizzo web di al massimo { $most } caratteri, come http://weathergage.local.
print-nothing = Non c’è nulla da stampare. Servono pezzi con marcatori per i cartoncini, marcatori rialzati per le bandiere e un indirizzo per il codice QR.
print-table-or-mat = Indica --table FILE oppure --mat LARGHEZZA ALTEZZA.
print-not-pdf = { $source }: il nome del file da scrivere deve terminare con .pdf.
print-written = Scritto { $source }. Stampalo al 100% e misura le barre di ogni pagina.
print-tray-title = Il marcatore del vassoio
print-tray-how = Ritaglialo e fissalo sotto il coperchio, con il marcatore steso sul tavolo all’esterno. La linea lunga va sotto la parete in alto, quella corta a metà di quella parete.
print-tray-under = Questa parte va sotto il coperchio.
