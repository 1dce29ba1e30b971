"""A study: arms by seeds, with surveys, and the paired differences between the arms."""
