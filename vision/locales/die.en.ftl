die-teach-faces = Show at least one face, numbered from 1 to 6.
die-teach-none = No die lies flat in the picture of the { $face }. Lay it in the middle of the tray, and try again.
die-teach-mixed = The dice in the picture of the { $face } do not look alike. Turn them all to that face, or show just one.
die-teach-same = The { $face } looks the same as the { $other }. Turn the die to its { $face }, and try again.
die-teach-pips = The die in the picture of the { $face } shows { $pips } pips. Turn it to its { $face }, and try again.
