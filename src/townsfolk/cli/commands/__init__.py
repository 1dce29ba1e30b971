"""The commands. Each imports what it needs when it is called, so that the others start quickly."""
