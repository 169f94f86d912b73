photo-missing = { $source } : cette photo n’existe pas.
photo-unreadable = { $source } : la photo ne peut pas être lue ({ $cause }).
photo-empty = { $source } : le fichier est vide.
photo-not-a-photo = { $source } : ce n’est pas une photo. Utilisez le format JPEG, PNG, WebP, HEIC, TIFF, BMP ou PGM.
photo-damaged = { $source } : la photo est tronquée ou endommagée. Copiez-la de nouveau depuis l’appareil.
photo-too-many-bytes = { $source } : le fichier dépasse { $most } Mo, la limite pour une photo.
photo-too-many-pixels = { $source } : la photo dépasse { $most } mégapixels. Prenez-la à une résolution plus basse.
photo-unknown-suffix = { $source } : le nom de l’image à écrire doit se terminer par .jpg ou .png.
