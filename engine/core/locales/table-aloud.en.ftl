table-close-call-aloud = Close call: { $first } or { $second }?
