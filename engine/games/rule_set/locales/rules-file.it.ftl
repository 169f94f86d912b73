## Faults in a rule set

rules-bad-figure = «{ $value }» non è né un numero né il nome di un valore.
rules-figure-too-large = Una cifra può essere al massimo { $most }.
rules-bad-change = «{ $value }» non è una modifica. Scrivete per esempio +1, -2, x2, =3, half, half down, at most 2 o at least 1.
rules-unknown-name = { $count ->
    [0] «{ $name }» qui è sconosciuto, e non è elencato nulla del genere.
   *[other] «{ $name }» qui è sconosciuto. { $count ->
        [one] C’è
       *[other] Ci sono
    } { $known }.
}
rules-no-track = Nessun valore è un tracciato, quindi nulla può subire danni. Date «track = true» a uno di essi.
rules-name-taken = Le condizioni usano già «{ $name }» per altro. Scegliete un altro nome.
rules-name-twice = «{ $name }» è usato due volte.
rules-nothing-to-do = Nessuna fase permette di muovere o di sparare.
rules-needs-wind = Quell’ordine dipende dal vento, e queste regole non hanno [wind].
rules-plot-needs-templates = Solo le sagome si scelgono in segreto. Sotto [move], scrivete by = "template".
rules-cannot-fire-while-moving = Per sparare in corsa servono una fase di movimento e tiro, e un movimento senza sagome.
rules-later-threshold = Una soglia può nominare solo quelle che la precedono, e «{ $name }» non è fra queste.
rules-template-shape = Una sagoma ha o una lunghezza, o un raggio e un angolo.
rules-last-sail = L’ultima andatura deve arrivare a 180°, perché ogni rotta ne abbia una.
rules-arc-from-side = Un corridoio, o un arco dagli angoli, guarda a prua, a poppa, a sinistra o a dritta, e si apre di meno di 180°.
rules-reach-or-bands = Un’arma ha o una gittata massima o delle fasce, non entrambe.
rules-bad-instead = «{ $name }» non deve avere un proprio «instead_of», e deve avere lo stesso «each_arc» di quest’arma.
rules-to-hit-adds = A «to_hit» si può solo aggiungere o togliere, come +1. Per fissare il numero, modificate «needs».
rules-needs-save = Questo modifica il tiro salvezza, e [fire] non ne ha.
rules-table-shape = Le caselle devono formare { $rows ->
    [one] una lista
   *[other] { $rows } liste
} di { $columns }: una lista per riga, con una cifra per colonna.
rules-bad-track = Il tracciato «{ $track }» deve partire da un numero intero, { $least } o più. Dategli uno «start», o date a questa nave il suo.
rules-needs-key = Qui serve «{ $key }».
rules-unused-key = «{ $key }» qui non ha senso. Toglietelo.
rules-not-rising = Ogni «{ $key }» deve superare il precedente.
rules-changes-nothing = Questo modificatore non cambia nulla. Può cambiare { $keys }.
rules-in-both-fleets = { $name } è in entrambe le flotte.
rules-no-fleet = { $side } non ha navi. Aggiungete una [[fleet]] alle regole, o dei pezzi di quella parte al tavolo.
