"""What every game stands on: commands, events, prompts, views, the referee and its journal."""
