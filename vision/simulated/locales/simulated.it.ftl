simulated-unknown-piece = Il tavolo simulato non ha un pezzo chiamato «{ $name }».
