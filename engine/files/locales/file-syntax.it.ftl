file-expected-key = Qui serve una chiave, come in width_mm = 60, ma c’è «{ $text }».
file-expected-equals = «{ $text }» deve avere la forma chiave = valore. Un commento inizia con #.
file-expected-value = Qui manca un valore.
file-expected-comma = Manca una virgola o una { $bracket } di chiusura prima di «{ $text }».
file-unclosed-bracket = La parentesi aperta qui va chiusa con { $bracket }.
file-unclosed-quote = Le virgolette aperte qui non vengono mai chiuse.
file-trailing-text = «{ $text }» è di troppo alla fine della riga.
file-needs-quotes = «{ $text }» non si può leggere come un solo valore. Metti il testo tra virgolette e ogni chiave sulla sua riga.
file-list-commas = Alcune virgole di questo elenco potrebbero essere decimali. Scrivi i decimali con il punto e metti uno spazio dopo ogni virgola tra i valori.
file-backslash = Tra virgolette doppie, la barra rovesciata va scritta due volte.
file-key-twice = «{ $key }» compare due volte. Togline uno, o aggiungi l’intestazione che manca tra i due.
file-not-toml = «{ $text }» non è TOML valido, o è in conflitto con una riga precedente.
