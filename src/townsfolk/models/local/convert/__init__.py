"""From a model as its makers publish it to the files that an engine loads."""
