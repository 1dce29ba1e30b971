"""A town of generative agents who remember, reflect, plan and talk."""

__version__ = "0.1.0"
