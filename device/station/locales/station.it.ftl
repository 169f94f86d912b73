station-in-use = Un altro Weathergage sta già usando { $path }. Fermalo prima, o indica un’altra cartella con --data.
station-frame-failed = Non è stato possibile leggere l’ultima immagine. La scatola riprova.
station-simulated = Una fotocamera simulata
