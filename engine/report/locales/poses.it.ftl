poses-line = { $source }, riga { $line }
poses-no-pieces = Ogni riga deve essere un oggetto JSON in cui «pieces» dà una posizione per ogni nome.
poses-twice = «{ $name }» compare due volte.
poses-unknown-piece = Il file del tavolo non ha un pezzo chiamato «{ $name }».
poses-unknown-piece-near = Il file del tavolo non ha un pezzo chiamato «{ $name }». Intendevi «{ $nearest }»?
