table-close-call-aloud = Caso dubbio: { $first } o { $second }?
