guide-tint-title = Colore dei cartoncini: { $colour }
guide-tint-own = Il tuo
guide-tint-other = Altro
guide-tint-camera = Abbina al mio tappeto
guide-tint-preview = Una nave sul suo cartoncino, come apparirà sul tappeto
guide-tint-strength = Marcatori
guide-tint-usual = Per ogni luce
guide-tint-faint = Tenui, con una buona lampada
