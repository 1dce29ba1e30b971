"""The Python API: a mind with no town around it, and a town that a program runs. docs/python.md is the manual."""

from townsfolk.api.mind import Mind
from townsfolk.api.plugins import OwnEmbedder as Embedder
from townsfolk.api.simulation import Simulation, Step
from townsfolk.api.values import Activity, Answer, Memory, Spoken
from townsfolk.engine.records import Action
from townsfolk.errors import BadInput, Paused
from townsfolk.mind.agent import Agent as InnerMind
from townsfolk.mind.dialogue.records import Utterance
from townsfolk.mind.memory.retrieval import Score, Scores
from townsfolk.mind.memory.stream import MemoryRecord as InnerMemory
from townsfolk.mind.prompt import Blank, Message, Prompt, Reply, odds_of
from townsfolk.mind.settings import Settings
from townsfolk.mind.thought import Thought
from townsfolk.models.budget import Budget
from townsfolk.models.catalog import open_model
from townsfolk.models.interface import Completion, LanguageModel, Request

__all__ = [
    "Action",
    "Activity",
    "Answer",
    "BadInput",
    "Blank",
    "Budget",
    "Completion",
    "Embedder",
    "InnerMemory",
    "InnerMind",
    "LanguageModel",
    "Memory",
    "Message",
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
    "Utterance",
    "odds_of",
    "open_model",
]
