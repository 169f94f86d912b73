photo-missing = { $source }: there is no such photo.
photo-unreadable = { $source }: the photo cannot be read ({ $cause }).
photo-empty = { $source }: the file is empty.
photo-not-a-photo = { $source }: this is not a photo. Use JPEG, PNG, WebP, HEIC, TIFF, BMP or PGM.
photo-damaged = { $source }: the photo is cut short or damaged. Copy it again from the camera.
photo-too-many-bytes = { $source }: the file is larger than { $most } MB, the limit for a photo.
photo-too-many-pixels = { $source }: the photo has more than { $most } megapixels. Take it at a lower resolution.
photo-unknown-suffix = { $source }: the name of a picture to write must end in .jpg or .png.
