table-close-call-aloud = Cas limite : { $first } ou { $second } ?
