"""Interviewing someone in a saved run. They keep no memory of it, but the run counts the calls."""

from datetime import datetime
from pathlib import Path

from townsfolk.engine.inputs import find_person, one_line
from townsfolk.engine.loading import load_mind
from townsfolk.errors import Paused
from townsfolk.mind.agent import Agent
from townsfolk.mind.interview.interview import Interview
from townsfolk.mind.memory.embeddings import Embedder
from townsfolk.mind.thought import Asked
from townsfolk.models.interface import LanguageModel
from townsfolk.store.ledger import SideLedger
from townsfolk.store.runfile import RunFile
from townsfolk.thinking.thinker import Thinker


def prepare_interview(
    run: RunFile, embedder: Embedder, name: str, question: str, role: str, at: datetime
) -> tuple[Agent, Interview]:
    name, question, role = find_person(run, name), one_line(question, "question", 600), one_line(role, "role", 120)
    run.check_within(at)
    mind = load_mind(run, embedder, name, at)
    return mind, Interview.of(mind, question, role, at)


async def interview(path: Path, mind: Agent, thought: Interview, at: datetime, model: LanguageModel) -> str:
    asked = Asked(at, mind.name, 0, thought.purpose, at, thought.dump(), thought.prompt(mind, at))
    thinker = Thinker(model, SideLedger(path, asked), mind.settings.temperature, mind.shared.seed)
    try:
        (answer,) = await thinker.answers([asked])
    finally:
        await thinker.close()
    if answer.reply is None:
        raise Paused(f"{model.name} gave no usable answer.")
    return thought.answer(answer.reply)
