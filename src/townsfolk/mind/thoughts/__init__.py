"""One file for each kind of thought, with its prompt."""
