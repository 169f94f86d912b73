"""The blueprints, one a subject, each called `routes`."""
