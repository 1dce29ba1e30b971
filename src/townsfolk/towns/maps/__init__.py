"""Maps that are drawn, and not laid out."""
