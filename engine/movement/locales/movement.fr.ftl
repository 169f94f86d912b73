movement-legal = Le mouvement est permis et utilise { $length }.
movement-undecided = Aucun trajet permis n’a été trouvé, mais il en existe peut-être un. { $reason }
movement-too-far = Le mouvement fait { $length }, soit { $by } de trop.
movement-too-short = Le mouvement fait { $length } : il manque { $by }.
movement-turned-too-soon = Le virage a lieu { $by } trop tôt.
movement-turned-too-much = Le virage dépasse la limite de { $degrees }°.
movement-sideways = La pièce finit à { $by } à côté de sa route.
movement-astern = La pièce a reculé de { $by }.
movement-blocked = La route est barrée par { $names } : le socle y mordrait de { $by }.
movement-off-mat = Le trajet franchit la bordure du tapis de { $by }.
movement-ends-on = Le socle finit sur { $names }, avec un chevauchement de { $by }.
movement-undecided-aloud = Trop juste pour trancher.
movement-too-far-aloud = { $by } de trop.
movement-too-short-aloud = Il manque { $by }.
movement-turned-too-soon-aloud = Virage { $by } trop tôt.
movement-turned-too-much-aloud = { $degrees ->
    [1] Un degré de virage en trop.
   *[other] { OPENING($degrees) } degrés de virage en trop.
}
movement-sideways-aloud = { $by } de côté.
movement-astern-aloud = { $by } en arrière.
movement-blocked-aloud = Route barrée par { $names }.
movement-off-mat-aloud = Le trajet franchit la bordure.
movement-ends-on-aloud = Le socle chevauche { $names }.
movement-steps = Le mouvement est permis : { $steps ->
    [0] aucune étape
    [one] une étape
   *[other] { $steps } étapes
}.
movement-stopped = Le mouvement est permis, et s’arrête après { $length }.
movement-off-steps = La pièce finit à { $by } de l’endroit { $steps ->
    [0] où elle était
    [one] où une étape entière la mènerait
   *[other] où { $steps } étapes entières la mèneraient
}.
movement-off-template = La pièce est à { $by } du bout du gabarit.
movement-off-heading = La pièce est tournée de { $degrees }° par rapport au gabarit.
movement-stopped-aloud = Arrêt forcé.
movement-off-steps-aloud = À { $by } de ses étapes.
movement-off-template-aloud = À { $by } du gabarit.
movement-off-heading-aloud = À { $degrees }° du gabarit.
