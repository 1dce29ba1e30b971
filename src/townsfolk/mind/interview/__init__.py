"""Interviews and surveys: answers from memory, which leave no trace."""
