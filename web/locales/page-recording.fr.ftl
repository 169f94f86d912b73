page-recording-save = Faire un enregistrement
page-recording-about = Pour quand le boîtier se trompe. Le fichier contient des images de la pièce, et des personnes dans le champ, prises ces dernières minutes.
page-recording-busy = Enregistrement… La partie peut continuer.
page-recording-saved = Envoyé dans les téléchargements de ce téléphone : { $name }
