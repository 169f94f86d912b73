faces-photo = { $source }: { $count ->
    [0] no dice
    [one] one die
   *[other] { $count } dice
}
faces-die = { $doubt ->
    [cocked] a cocked die
    [stacked] a die on another
    [unclear] unclear, perhaps { $face }
   *[none] { $face }
}, at pixel ({ $x }, { $y })
