setup-no-picture = La caméra ne donne pas d’image.
setup-survey-failed = Le relevé a échoué et rien n’a été enregistré. Relancez-le ; le journal du boîtier donne les détails.
setup-survey-gave-up = La feuille n’a pas changé de place depuis plusieurs minutes : le relevé s’est arrêté. Relancez-le.
setup-survey-table-changed = Le tapis ou ses repères ont été modifiés pendant le relevé. Relancez-le.
setup-marker-twice = Le marqueur { $id } est deux fois sur le tapis. Retirez-en un.
setup-ruler-lay = { $count ->
    [0] La caméra ne voit aucun marqueur de réserve. Posez les deux sur le tapis et retirez vos mains.
    [one] La caméra ne voit qu’un marqueur de réserve. Posez l’autre et retirez vos mains.
   *[other] Posez les deux marqueurs de réserve sur le tapis.
}
setup-ruler-too-near = Les marqueurs { $first } et { $second } sont trop proches pour un vrai contrôle. Écartez-les d’au moins { $least }, et retirez la feuille de relevé.
setup-card-unlike = Les marqueurs de cette carte ne sont pas disposés comme ceux de { $name } : le boîtier ne saurait pas où se trouve le socle. Imprimez la carte de cette pièce.
setup-card-none = Il n’y a aucun marqueur dans le cercle.
setup-card-several = Le cercle contient plus d’une carte, avec les marqueurs { $ids }. N’en laissez qu’une.
setup-card-part = { $name } a { $due } marqueurs, et le cercle en montre { $count }. Posez-y toute la carte et retirez vos mains.
