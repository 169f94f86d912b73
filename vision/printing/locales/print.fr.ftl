print-page = Weathergage, page { $number }
print-check-bar = Cette barre doit mesurer { $length } mm. Sinon, réimprimez à 100 % ou en « Taille réelle ».
print-cross-bar = Cette barre doit mesurer { $length } mm.
print-references-title = Repères
print-references-how = Découpez sur les traits gris. Posez chaque repère à plat, flèche vers le nord, et mesurez jusqu’à son centre, dans l’axe des traits noirs. Fixez-le par les coins : un adhésif brillant sur le motif crée des reflets.
print-reference = Repère { $id } : à { $east } du bord ouest et à { $north } du bord sud.
print-plan = Le tapis, de { $width } sur { $height }, en réduction
print-survey-title = Feuille de relevé
print-survey-how = Ne découpez pas et ne pliez pas cette feuille. Faites-la glisser bien à plat sur le tapis.
print-cards-title = Cartes des pièces
print-cards-how = Imprimez sur du carton mat et découpez sur les traits fins continus. Posez le socle sur son contour, proue vers la flèche ; un peu de pâte adhésive le maintient. Si un marqueur est à l’intérieur du contour, la carte se pose sur la pièce.
print-card = { $count ->
    [one] { $name }, marqueur { $ids }
   *[other] { $name }, marqueurs { $ids }
}
print-labels-title = Étiquettes des grandes pièces
print-labels-how = Ces pièces sont plus grandes qu’une page. Découpez sur les traits fins continus et alignez le trait noir de chaque étiquette sur le bord de sa pièce, flèche vers la proue. Vérifiez son centre à l’aide des distances indiquées.
print-label = { $name }, marqueur { $id } : { $along } et { $across } depuis le centre de la pièce.
print-flags-title = Pavillons de mât et marqueurs surélevés
print-flags-how = Fixez chaque marqueur à l’horizontale, face en haut, flèche vers la proue, puis repliez ou coupez la languette. Mesurez sa hauteur avec soin : une erreur déplace la pièce.
print-flag = { $name }, marqueur { $id } : à { $height } au-dessus du tapis, { $along } et { $across } depuis le centre du socle.
print-forward = { $length } vers l’avant
print-astern = { $length } vers l’arrière
print-to-port = { $length } à bâbord
print-to-starboard = { $length } à tribord
print-spares-title = Marqueurs de réserve
print-spares-how = Pour un indicateur de vent, un décor, un trésor ou toute nouvelle pièce. Chacun mesure { $size } de côté. Donnez à la pièce cette taille et le numéro de la languette ; la flèche indique sa proue.
print-wind-title = Graduations du vent
print-wind-how = Le dé rouge donne les dizaines et le dé blanc les unités. Découpez les étiquettes et posez chacune à sa place, la flèche touchant le bord du tapis.
print-wind-place = { $edge ->
    [north] Bord nord, à { $along } de l’ouest
    [south] Bord sud, à { $along } de l’ouest
    [west] Bord ouest, à { $along } du sud
   *[east] Bord est, à { $along } du sud
}
print-address-title = Rejoindre cette table
print-address-how = Connectez votre téléphone au même Wi-Fi que le boîtier, puis scannez le code ou saisissez l’adresse.
print-advice-height = { $camera } : placez l’objectif à au moins { $height } au-dessus du milieu du tapis, le grand côté de l’image le long de celui du tapis.
print-advice-markers = À { $height }, les marqueurs de { $advised } ou plus se lisent bien. En dessous de { $least }, ils risquent d’être manqués.
print-advice-too-low = Le fichier de table place la caméra à { $stated }, d’où les bords du tapis risquent d’être hors champ.
print-advice-too-high = C’est plus haut que ne le permettent la plupart des plafonds. Une caméra grand-angle peut être placée plus bas.
print-advice-small-references = Donnez aux repères au moins { $advised } de côté.
print-advice-small-markers = Ces pièces ont des marqueurs trop petits pour cette caméra : { $names }.
print-marker-too-large = Le marqueur { $id } mesure { $size } de côté et ne tient pas sur une page avec sa bordure blanche.
print-too-many-spares = { $dictionary } n’a que { $free } marqueurs inutilisés.
print-bad-address = « { $address } » n’est pas une adresse web de { $most } caractères au plus, telle que http://weathergage.local.
print-nothing = Il n’y a rien à imprimer. Il faut des pièces à marqueurs pour les cartes, des marqueurs surélevés pour les pavillons et une adresse pour le code QR.
print-table-or-mat = Indiquez soit --table FICHIER, soit --mat LARGEUR HAUTEUR.
print-not-pdf = { $source } : le nom du fichier à écrire doit se terminer par .pdf.
print-written = { $source } est écrit. Imprimez-le à 100 % et mesurez les barres de chaque page.
print-tray-title = Le marqueur de la piste
print-tray-how = Découpez-le et collez-le sous le couvercle, le marqueur à plat sur la table, à l’extérieur. Le trait long va sous la paroi du haut, et le trait court au milieu de cette paroi.
print-tray-under = Cette partie va sous le couvercle.
