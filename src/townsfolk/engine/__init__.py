"""The engine joins minds to the world, keeps the clock, and is the only writer of a run."""
