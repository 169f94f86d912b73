measure-what = Indiquez une ou plusieurs photos, ou --poses FICHIER, mais pas les deux.
measure-needs-photo = { $option } demande une photo et ne s’utilise pas avec --poses.
measure-would-overwrite = { $source } est l’une des photos à mesurer. Donnez un autre nom à --draw.
measure-layout = Disposition { $number }
