"""A backup of the whole box as one zip file, and restoring it."""
