"""Writing a new town: a starter file, or a whole town from a description."""
