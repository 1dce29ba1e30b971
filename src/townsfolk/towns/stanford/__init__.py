"""Importing a simulation of the paper's own code, github.com/joonspk-research/generative_agents."""
