"""The mind: a memory stream, recall, and one file for each kind of thought. No tiles, no I/O."""
