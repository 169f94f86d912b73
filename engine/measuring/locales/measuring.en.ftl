measuring-not-on-mat = { $name } is not on the mat.
measuring-bands-out-of-order = Medium range must be no shorter than short range and no longer than long range.
