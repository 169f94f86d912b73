photo-missing = { $source }: questa foto non esiste.
photo-unreadable = { $source }: impossibile leggere la foto ({ $cause }).
photo-empty = { $source }: il file è vuoto.
photo-not-a-photo = { $source }: non è una foto. Usa JPEG, PNG, WebP, HEIC, TIFF, BMP o PGM.
photo-damaged = { $source }: la foto è troncata o danneggiata. Copiala di nuovo dalla fotocamera.
photo-too-many-bytes = { $source }: il file supera { $most } MB, il limite per una foto.
photo-too-many-pixels = { $source }: la foto supera { $most } megapixel. Scattala a una risoluzione più bassa.
photo-unknown-suffix = { $source }: il nome dell’immagine da scrivere deve terminare con .jpg o .png.
