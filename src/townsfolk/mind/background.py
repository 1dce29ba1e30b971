"""The thinking that a person does in the background: rating, judging what to tell, and reflecting."""

from datetime import datetime

from townsfolk.clock import HOUR, MINUTE
from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.temperament import Sociability
from townsfolk.mind.dialogue.understanding import look_back, take_in
from townsfolk.mind.memory.importance import BATCH, Importance
from townsfolk.mind.memory.secrecy import Discretion
from townsfolk.mind.memory.stream import NOTABLE, SERIOUS, MemoryRecord, Rated
from townsfolk.mind.planning.habits import Character
from townsfolk.mind.records import Reflected
from townsfolk.mind.reflection.insights import Questions


def come_to_life(mind: Agent, now: datetime) -> None:
    """A person's first thoughts, about their seeds."""
    seeds = list(mind.stream.seeds())
    if mind.traits:
        mind.ask(Sociability(), now)
    if (character := Character.of(mind, now)).jobs or mind.habits.sleep is None:
        mind.ask(character, now)
    for first in range(0, len(seeds), BATCH):
        batch = seeds[first : first + BATCH]
        mind.ask(Discretion(tuple(seed.id for seed in batch)), now)
        if unrated := tuple(seed.id for seed in batch if seed.importance is None):
            mind.ask(Importance(unrated), now)
    for seed in seeds:
        if seed.time < now:
            look_back(mind, seed, seed.text, now)
        else:
            take_in(mind, seed, seed.text)


def muse(mind: Agent, now: datetime) -> None:
    if not mind.is_thinking(Importance):
        _rate(mind, now)
    judge(mind, now)
    reflect(mind, now)


def reflect(mind: Agent, now: datetime, share: float = 1) -> None:
    """Begin a round of reflection, if what was perceived since the last has reached this share of the threshold."""
    enough = mind.stream.unreflected >= share * mind.settings.reflection_threshold
    if enough and "reflection" not in mind.settings.without:
        mind.write(Reflected(now, mind.name))
        mind.ask(Questions.of(mind, thorough=not share), now)


def _rate(mind: Agent, now: datetime) -> None:
    """Ratings wait to fill a batch, unless the person has just been told something. Bystanders share that rating."""
    for memory in list(mind.stream.unrated.values()):
        if importance := mind.shared.ratings.get(memory.text):
            mind.write(Rated(now, mind.name, memory.id, importance))
    waiting = list(mind.stream.unrated.values())[:BATCH]
    told = any(memory.company[1:2] == (mind.name,) for memory in waiting)
    if waiting and (told or len(waiting) == BATCH or now - waiting[0].time >= 6 * HOUR):
        mind.ask(Importance(tuple(memory.id for memory in waiting), by=now + 14 * MINUTE), now)


def judge(mind: Agent, now: datetime, sights: int = SERIOUS) -> None:
    """Weigh as news whatever was heard or whispered and matters, and any sight of the importance `sights`."""
    if mind.is_thinking(Discretion):
        return
    news = [
        memory.id
        for memory in mind.stream.latest(100)
        if unjudged(mind, memory)
        if mind.stream.importance(memory) >= (sights if memory.kind == "observation" else NOTABLE)
    ]
    if news:
        mind.ask(Discretion(tuple(news[:BATCH]), by=now + 14 * MINUTE), now)


def unjudged(mind: Agent, memory: MemoryRecord) -> bool:
    """Whether it was seen or heard, and not yet weighed as news. Of a line of talk, only the gist is."""
    perceived = memory.kind in ("observation", "conversation", "whisper")
    return perceived and memory.line is None and memory.id not in mind.stream.stances
