camera-unknown-dictionary = OpenCV n’a pas de dictionnaire de marqueurs nommé { $name }. Vouliez-vous dire { $nearest } ?
camera-unknown-id = { $name } n’a pas de marqueur { $id } : ses numéros vont de 0 à { $last }.
camera-table-lacks-references = La caméra a besoin d’au moins { $least } repères, et le fichier de table en donne { $count }.
camera-too-few-references = L’image montre trop peu de repères : { $seen }, alors qu’il en faut { $least }. Il manque : { $missing }. Posez-les ou dégagez-les, ou cadrez tout le tapis.
camera-references-in-line = Les repères visibles sont tous alignés. Dégagez-en un sur un autre côté du tapis.
camera-references-muddled = Les repères ne sont pas disposés comme l’indique le fichier de table. Vérifiez le numéro et la place de chacun.
camera-references-astray = Les repères s’écartent de leur place déclarée d’au plus { $by } : les mesures sont moins sûres. Replacez-les, ou faites un relevé.
camera-reference-knocked = Le repère { $id } est déplacé de { $by } et n’est plus utilisé. Remettez-le en place.
camera-references-relaid = Les repères ont bougé depuis le relevé : seul son objectif est repris et les mesures sont moins sûres. Refaites le relevé, deux ou trois positions de la feuille suffisent.
camera-other-lens = Le relevé ne correspond pas à cette image et n’est pas utilisé. Refaites-le.
camera-other-resolution = Le relevé a été fait sur des images de { $then } pixels et ne peut pas être adapté à celle-ci, de { $now }. Reprenez le même réglage de la caméra, ou refaites le relevé.
camera-height-needed = { $name } porte un marqueur surélevé : il faut donc la hauteur de la caméra. Indiquez height_mm sous [camera] dans le fichier de table, ou utilisez un étalonnage.
camera-height-unknown = La hauteur de la caméra est mal connue : les marqueurs surélevés sont moins sûrs. Mesurez du tapis à l’objectif, et indiquez cette hauteur.
camera-height-disagrees = L’image ne correspond pas à une caméra placée à { $height } du tapis : cette hauteur n’est pas utilisée. Mesurez-la de nouveau.
camera-mirrored = L’image est inversée comme dans un miroir : aucun marqueur n’est lisible. Désactivez l’effet miroir dans les réglages de la caméra.
camera-too-dark = La lumière est trop faible. Ajoutez une lampe sur un côté de la table.
camera-soft-focus = L’image est floue. Faites la mise au point sur le tapis, et essuyez l’objectif.
camera-glare = Un reflet sur le tapis peut cacher des marqueurs. Décalez la lampe, ou tamisez-la.
camera-markers-too-small = Des marqueurs de { $size } sont trop petits pour cette caméra. Imprimez-les en { $needed } ou plus, ou abaissez la caméra.
camera-marker-doubled = Un marqueur de { $name } apparaît là où il ne peut pas être. Retirez de la table toute carte en double.
camera-marker-wrong-size = Le marqueur { $id } mesure { $seen }, alors que celui de { $name } doit être à plat et mesurer { $due } : il est ignoré. Vérifiez sa taille et sa hauteur.
camera-markers-doubled = Des marqueurs de { $names } apparaissent là où ils ne peuvent pas être. Retirez de la table les cartes en double.
camera-markers-wrong-size = Les marqueurs de { $names } sont ignorés : le marqueur { $id }, par exemple, mesure { $seen }, alors qu’il devrait être à plat et mesurer { $due }. Vérifiez leur hauteur, et qu’ils ont été imprimés à 100 %.
camera-other-pieces = { $count } autres
camera-cards-scaled = { $count ->
    [one] La carte de { $names } a été imprimée à environ { $percent } % de sa taille. Il en est tenu compte, mais réimprimez-la à 100 % dès que possible.
   *[other] Les cartes de { $names } ont été imprimées à environ { $percent } % de leur taille. Il en est tenu compte, mais réimprimez-les à 100 % dès que possible.
}
camera-cards-raised = Les cartes sont environ { $by } plus haut que les repères, ou ont été imprimées un peu trop grandes : les distances sont moins sûres. Posez les repères au niveau des cartes, ou indiquez la hauteur des marqueurs.
camera-tabs-curled = Des languettes se sont recourbées sur { $names } : les mesures sont moins sûres. Aplatissez-les.
camera-flags-lean = { $count ->
    [one] Le fanion de { $names } penche. Remettez-le à l’horizontale : si son mât penche aussi, la pièce n’est pas là où elle semble être.
   *[other] Les fanions de { $names } penchent. Remettez-les à l’horizontale : si un mât penche aussi, sa pièce n’est pas là où elle semble être.
}
camera-quivers = La caméra tremble : les mesures sont moins sûres. Rigidifiez son support, ou écartez-le de la table et des ventilateurs.
camera-zoomed = Le zoom ou la mise au point a changé depuis le relevé : les mesures sont moins sûres. Bloquez la mise au point et refaites le relevé. Si vous avez plutôt monté ou baissé la caméra, indiquez sa nouvelle hauteur.
camera-references-knocked = Ces repères sont déplacés et ont été écartés : { $ids }. Remettez-les en place.
camera-references-must-stay = Ce tapis a trop peu de motifs pour servir de guide : les repères doivent y rester.
camera-pattern-lost = La caméra ne peut plus se guider sur les motifs du tapis. S’il est éclairé et dégagé, reposez les repères.
