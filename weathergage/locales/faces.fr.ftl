faces-photo = { $source } : { $count ->
    [0] aucun dé
    [one] un dé
   *[other] { $count } dés
}
faces-die = { $doubt ->
    [cocked] un dé cassé
    [stacked] un dé sur un autre
    [unclear] peu lisible, peut-être { $face }
   *[none] { $face }
}, au pixel ({ $x }, { $y })
