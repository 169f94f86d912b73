report-column = { $column ->
    [piece] Pezzo
    [side] Parte
    [east] Est, mm
    [north] Nord, mm
    [heading] Prua
    [within] Precisione
    [from] Da
    [to] A
    [paces] Passi
    [cm] Centimetri
    [band] Gittata
    [contact] Contatto
    [arc] Arco
    [enfilade] Infilata
   *[sight] Visuale
}
report-verdict = { $verdict ->
    [band-short] corta
    [band-medium] media
    [band-long] lunga
    [band-out] fuori gittata
    [contact-true] sì
    [arc-bow] prua
    [arc-stern] poppa
    [arc-port] babordo
    [arc-starboard] tribordo
    [arc-split] diviso
    [arc-none] nessuno
    [enfilade-bow] prua
    [enfilade-stern] poppa
    [sight-clear] libera
    [sight-masked] coperta
    [sight-blocked] bloccata
   *[other] no
}
report-unseen = Non in vista: { $names }.
report-no-terrain = Non è stato considerato alcun terreno. Un’isola o un relitto non nasconde nulla finché non è nel file del tavolo.
report-close-calls = Un punto interrogativo indica un caso dubbio, con il verdetto più probabile per primo. Decidete con il metro o con il dado.
report-strays = { $count ->
    [one] Il marcatore { $ids } è stato ignorato: non corrisponde a nessun pezzo.
   *[other] I marcatori { $ids } sono stati ignorati: non corrispondono a nessun pezzo.
}
