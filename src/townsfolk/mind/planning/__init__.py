"""Planning: the day, its hours and their steps, and reacting to what comes up."""
