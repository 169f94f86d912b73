faces-photo = { $source }: { $count ->
    [0] nessun dado
    [one] un dado
   *[other] { $count } dadi
}
faces-die = { $doubt ->
    [cocked] un dado in bilico
    [stacked] un dado sopra un altro
    [unclear] poco chiaro, forse { $face }
   *[none] { $face }
}, al pixel ({ $x }, { $y })
