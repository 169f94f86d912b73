simulated-unknown-piece = The simulated table has no piece called “{ $name }”.
