file-expected-key = Une clé est attendue ici, comme dans width_mm = 60, mais il y a « { $text } ».
file-expected-equals = « { $text } » doit avoir la forme clé = valeur. Un commentaire commence par #.
file-expected-value = Il manque une valeur ici.
file-expected-comma = Il manque une virgule ou un { $bracket } fermant avant « { $text } ».
file-unclosed-bracket = Il manque un { $bracket } pour fermer ce qui s’ouvre ici.
file-unclosed-quote = Le guillemet ouvert ici n’est jamais fermé.
file-trailing-text = « { $text } » est en trop à la fin de la ligne.
file-needs-quotes = « { $text } » ne peut pas être lu comme une seule valeur. Mettez le texte entre guillemets, et chaque clé sur sa ligne.
file-list-commas = Certaines virgules de cette liste sont peut-être décimales. Écrivez les décimales avec un point, et mettez une espace après chaque virgule entre deux valeurs.
file-backslash = Entre guillemets doubles, une barre oblique inverse doit être doublée.
file-key-twice = « { $key } » est donné deux fois. Supprimez-en un, ou ajoutez l’en-tête qui manque entre les deux.
file-not-toml = « { $text } » n’est pas du TOML valide, ou contredit une ligne précédente.
