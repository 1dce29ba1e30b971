"""The Python API: a mind with no town around it, and a town that a program runs. docs/python.md is the manual."""

from townsfolk.api.mind import Mind
from townsfolk.api.simulation import Simulation, Step
from townsfolk.api.values import Activity, Answer, Memory, Spoken
from townsfolk.errors import BadInput, Paused
from townsfolk.mind.meaning import Embedder
from townsfolk.mind.mind import Mind as InnerMind
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.recall import Score, Scores
from townsfolk.mind.settings import Settings
from townsfolk.mind.thought import Thought
from townsfolk.models.budget import Budget
from townsfolk.models.catalog import open_model
from townsfolk.models.interface import Completion, LanguageModel, Request

__all__ = [
    "Activity",
    "Answer",
    "BadInput",
    "Blank",
    "Budget",
    "Completion",
    "Embedder",
    "InnerMind",
    "LanguageModel",
    "Memory",
    "Mind",
    "Paused",
    "Prompt",
    "Reply",
    "Request",
    "Score",
    "Scores",
    "Settings",
    "Simulation",
    "Spoken",
    "Step",
    "Thought",
    "open_model",
]
