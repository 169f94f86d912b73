station-in-use = Another Weathergage is already using { $path }. Stop it first, or give another folder with --data.
station-frame-failed = The last picture could not be read. The box is trying again.
station-simulated = A simulated camera
