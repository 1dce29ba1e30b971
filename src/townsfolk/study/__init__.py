"""Measuring a town: the evaluation of a run, and experiments over many."""
