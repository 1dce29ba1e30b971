"""The memory stream, retrieval from it, and what a person believes and keeps to themselves."""
