page-card = Carta
page-card-enlarge = Ingrandisci questa carta
page-card-due = Scopri le carte nel vassoio
page-card-try = Prova le carte lette dalla fotocamera
page-card-draw = Scopri una carta nel vassoio
