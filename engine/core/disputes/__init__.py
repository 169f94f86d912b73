"""How a correction reaches a shot, a collision or a boarding that was ruled on the old measurement."""
