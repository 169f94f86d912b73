"""The box's own voice: text to sound, and sound to a speaker. docs/sound.md is its manual."""
