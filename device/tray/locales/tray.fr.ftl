tray-more = { $dice ->
    [one] Encore un dé.
   *[other] Encore { WORD($dice) } dés.
}
tray-next = Maintenant, { $die }.
tray-which = Lequel est { $die } ?
tray-too-many = { $extra ->
    [one] Un dé de trop. Retirez-en un, ou relancez.
   *[other] { OPENING($extra) } dés de trop. Retirez-les, ou relancez.
}
tray-doubt = { $doubt ->
    [cocked] Le dé { $where } est cassé. Relancez-le, ou est-ce { $face } ?
    [stacked] Le dé { $where } est sur un autre. Relancez les deux, ou est-ce { $face } ?
   *[unclear] Le dé { $where } est-il { $face } ?
}
tray-where = { $point ->
    [0] au nord
    [1] au nord-est
    [2] à l’est
    [3] au sud-est
    [4] au sud
    [5] au sud-ouest
    [6] à l’ouest
    [7] au nord-ouest
   *[other] du milieu
}
tray-face = un { WORD($face) }
tray-shows = Il montre { $face }
tray-count = Compter { $faces }
tray-same-faces = Les mêmes faces qu’avant. Est-ce un nouveau lancer ?
tray-refused = { $why } Relancez.
tray-stale = Ces dés ne sont plus en question. Annulez pour y revenir.
tray-too-many-kinds = Le boîtier retient { $most } sortes de dés. Oubliez-en d’abord une.
tray-lost = La caméra ne trouve pas la piste. Mettez-la dans le champ, marqueur visible.
tray-cut-off = Une partie de la piste sort du champ de la caméra. Rapprochez-la du tapis.
tray-too-coarse = La caméra n’est pas assez fine à cet endroit pour des dés de { $size }. Prenez des dés d’au moins { $least }, ou baissez la caméra.
tray-name = Piste
tray-nothing-taught = Montrez d’abord au moins une face au boîtier.
tray-early = Compter les dés déjà lancés, ou relancer ?
