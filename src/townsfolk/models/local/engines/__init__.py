"""The libraries that run a language model, behind one interface."""
