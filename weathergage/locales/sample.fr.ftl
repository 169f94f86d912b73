sample-written = Une photo de synthèse et son fichier de table sont écrits. Essayez maintenant :
sample-would-overwrite = { $source } existe déjà et n’est pas celui de l’exemple. Indiquez un autre dossier.
