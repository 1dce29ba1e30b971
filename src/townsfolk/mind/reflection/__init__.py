"""Reflection: insights drawn from memories, and the self-summary."""
