report-column = { $column ->
    [piece] Pièce
    [side] Camp
    [east] Est, mm
    [north] Nord, mm
    [heading] Cap
    [within] Précision
    [from] De
    [to] Vers
    [paces] Pas
    [cm] Centimètres
    [band] Portée
    [contact] Contact
    [arc] Arc
    [enfilade] Enfilade
   *[sight] Vue
}
report-verdict = { $verdict ->
    [band-short] courte
    [band-medium] moyenne
    [band-long] longue
    [band-out] hors de portée
    [contact-true] oui
    [arc-bow] proue
    [arc-stern] poupe
    [arc-port] bâbord
    [arc-starboard] tribord
    [arc-split] partagé
    [arc-none] aucun
    [enfilade-bow] proue
    [enfilade-stern] poupe
    [sight-clear] dégagée
    [sight-masked] masquée
    [sight-blocked] bloquée
   *[other] non
}
report-unseen = Hors de vue : { $names }.
report-no-terrain = Aucun décor n’a été pris en compte. Une île ou une épave ne cache rien tant qu’elle n’est pas dans le fichier de table.
report-close-calls = Un point d’interrogation signale un cas limite, avec la décision la plus probable en premier. Tranchez au mètre ruban ou au dé.
report-strays = { $count ->
    [one] Le marqueur { $ids } a été ignoré : il ne correspond à aucune pièce.
   *[other] Les marqueurs { $ids } ont été ignorés : ils ne correspondent à aucune pièce.
}
