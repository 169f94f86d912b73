"""Four buttons, and how they answer any game's prompts."""
