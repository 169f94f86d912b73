sample-written = Wrote a rendered photo and its table file. Now try:
sample-would-overwrite = { $source } already exists and is not the sample’s. Name another folder.
