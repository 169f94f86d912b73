resume-size = { $width } sur { $height }
resume-other-mat = Le tapis de cette partie mesure { $theirs }, et celui de cette table { $ours }. Rien n’est mis à l’échelle : la partie garde ses propres bords, mesurés depuis le coin sud-ouest de ce tapis.
resume-beyond = Hors de ce tapis, là où la caméra ne peut pas suivre : { $pieces }. Ces pièces restent en jeu. Déplacez-les sur la carte, ou jouez sur un tapis de la taille d’origine.
resume-markers-taken = Cette table utilise déjà les marqueurs de { $pieces } : la caméra ne peut donc pas suivre ces pièces. Associez d’autres cartes, ou déplacez-les sur la carte.
resume-no-table = Aucune table n’est installée ici : la caméra suppose donc que les repères sont placés comme sur le tapis de la partie, de { $mat }. Sinon, toutes les mesures sont fausses : installez d’abord la table.
