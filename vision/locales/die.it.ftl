die-teach-faces = Mostra almeno una faccia, numerata da 1 a 6.
die-teach-none = Nessun dado è in piano nell’immagine della faccia { $face }. Posalo al centro del vassoio e riprova.
die-teach-mixed = I dadi nell’immagine della faccia { $face } non si somigliano. Girali tutti su quella faccia, o mostrane uno solo.
die-teach-same = La faccia { $face } è uguale alla faccia { $other }. Gira il dado sulla faccia { $face } e riprova.
die-teach-pips = Il dado nell’immagine della faccia { $face } mostra { $pips } punti. Giralo sulla faccia { $face } e riprova.
