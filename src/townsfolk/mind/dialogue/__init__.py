"""Dialogue: who talks to whom, what they say, and what hearers make of it."""
