measuring-not-on-mat = { $name } n’est pas sur le tapis.
measuring-bands-out-of-order = La portée moyenne doit se situer entre la portée courte et la portée longue.
