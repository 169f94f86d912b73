measure-what = Indica una o più foto, oppure --poses FILE, ma non entrambi.
measure-needs-photo = { $option } richiede una foto e non si può usare con --poses.
measure-would-overwrite = { $source } è una delle foto da misurare. Dai un altro nome a --draw.
measure-layout = Disposizione { $number }
