"""Finding markers in a picture, to a small fraction of a pixel. Nothing here knows of the mat."""
