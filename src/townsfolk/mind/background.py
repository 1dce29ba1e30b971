"""The thinking that a person does in the background: rating, judging what to tell, and reflecting."""

from datetime import datetime

from townsfolk.clock import HOUR, MINUTE
from townsfolk.mind.agent import Agent
from townsfolk.mind.constants import BEAT, NOTABLE, RATED_AT_ONCE, SERIOUS
from townsfolk.mind.dialogue.temperament import Sociability
from townsfolk.mind.memory.importance import Importance
from townsfolk.mind.memory.stream import MemoryRecord, Rated
from townsfolk.mind.planning.habits import MOST_RELATIONS, Relations, Routine
from townsfolk.mind.planning.intentions import review
from townsfolk.mind.records import Reflected, SeedsRead
from townsfolk.mind.reflection.insights import Questions
from townsfolk.mind.understanding.hearing import read_seeds
from townsfolk.mind.understanding.secrecy import Discretion, Suspicion


def think_of_seeds(mind: Agent, today: datetime, now: datetime) -> None:
    """A person's first thoughts, about their seeds, which speak from `today`."""
    if mind.traits:
        mind.ask(Sociability(), now)
    if routine := Routine.of(mind, now):
        mind.ask(routine, now)
    unrated = [seed.id for seed in mind.stream.seeds() if seed.importance is None]
    for first in range(0, len(unrated), RATED_AT_ONCE):
        mind.ask(Importance(tuple(unrated[first : first + RATED_AT_ONCE])), now)
    mind.write(SeedsRead(now, mind.name))
    read_seeds(mind, today, now)


def think_in_background(mind: Agent, now: datetime) -> None:
    if not mind.is_thinking(Importance):
        _rate(mind, now)
    catch_up(mind, now)
    judge(mind, now)
    reflect(mind, now)


def catch_up(mind: Agent, now: datetime) -> None:
    """Review intentions, and read what is still unread: new ties, or seeds from a version that drew no intentions."""
    if not mind.seeds_read:
        mind.write(SeedsRead(now, mind.name))
        read_seeds(mind, None, now)
    unread = len(mind.relations) < min(len(mind.old_ties), MOST_RELATIONS)
    if unread and not any(map(mind.is_thinking, (Relations, Suspicion, Discretion))) and (ties := Relations.of(mind)):
        mind.ask(ties, now)
    review(mind, now)


def reflect(mind: Agent, now: datetime, share: float = 1) -> None:
    """Begin a round of reflection, if what was perceived since the last has reached this share of the threshold."""
    enough = mind.stream.unreflected >= share * mind.settings.reflection_threshold
    if enough and "reflection" not in mind.settings.without:
        mind.write(Reflected(now, mind.name))
        mind.ask(Questions.of(mind, thorough=not share), now)


def _rate(mind: Agent, now: datetime) -> None:
    """Ratings wait to fill a batch, unless the person has just been told something. A text is rated once for all."""
    for memory in list(mind.stream.unrated.values()):
        if importance := mind.shared.ratings.get(memory.text):
            mind.write(Rated(now, mind.name, memory.id, importance))
    waiting = list(mind.stream.unrated.values())[:RATED_AT_ONCE]
    told = any(memory.teller for memory in waiting)
    if waiting and (told or len(waiting) == RATED_AT_ONCE or now - waiting[0].time >= 6 * HOUR):
        mind.ask(Importance(tuple(memory.id for memory in waiting), by=now + BEAT - MINUTE), now)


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
    for id in news[:RATED_AT_ONCE]:
        mind.ask(Discretion(id, by=now + BEAT - MINUTE), now)


def unjudged(mind: Agent, memory: MemoryRecord) -> bool:
    """Whether it was seen or heard, and not yet weighed as news. Of a line of talk, only the gist is."""
    perceived = memory.kind in ("observation", "conversation", "whisper")
    return perceived and not memory.teller and memory.line is None and memory.id not in mind.stream.stances
