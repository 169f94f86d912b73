"""From markers in a picture to a camera and poses, each with its uncertainty."""
