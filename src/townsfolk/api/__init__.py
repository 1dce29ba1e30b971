"""The Python API: a mind with no town around it, and a town that a program runs. docs/python.md is the manual."""

from townsfolk.api.mind import Mind
from townsfolk.api.values import Memory
from townsfolk.errors import BadInput, Paused
from townsfolk.mind.settings import Settings

__all__ = ["BadInput", "Memory", "Mind", "Paused", "Settings"]
