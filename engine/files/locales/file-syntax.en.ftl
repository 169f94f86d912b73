file-expected-key = A key is expected here, as in width_mm = 60, but there is “{ $text }”.
file-expected-equals = “{ $text }” must have the form key = value. A comment starts with #.
file-expected-value = A value is missing here.
file-expected-comma = A comma or a closing { $bracket } is missing before “{ $text }”.
file-unclosed-bracket = The bracket opened here needs a closing { $bracket }.
file-unclosed-quote = The quotation mark opened here is never closed.
file-trailing-text = “{ $text }” is left over at the end of the line.
file-needs-quotes = “{ $text }” cannot be read as one value. Put text in quotation marks, and give each key its own line.
file-list-commas = Some commas in this list may be decimal commas. Write decimals with a point, and put a space after every comma between values.
file-backslash = A backslash in double quotes must be written twice.
file-key-twice = “{ $key }” is given twice. Remove one, or add the heading that is missing between them.
file-not-toml = “{ $text }” is not valid TOML, or clashes with an earlier line.
