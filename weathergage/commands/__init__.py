"""One module a command, each holding a click command called `command`."""
