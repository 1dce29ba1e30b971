"""What a mind does: its plan, its reactions, and its choice among what a game allows."""

from datetime import datetime

from townsfolk.api.pondering import Pondering
from townsfolk.clock import MINUTE
from townsfolk.errors import Paused
from townsfolk.mind.agent import Agent
from townsfolk.mind.memory.importance import Importance
from townsfolk.mind.memory.stream import Recalled
from townsfolk.mind.planning import planner
from townsfolk.mind.planning.choice import Choice
from townsfolk.mind.planning.plan import Entry
from townsfolk.mind.planning.reaction import Reaction
from townsfolk.mind.reflection.insights import Insight, Questions
from townsfolk.mind.thought import Thought

WHILE = 15 * MINUTE


def keep_busy(mind: Agent, now: datetime) -> None:
    """Talking and reacting need something to interrupt, even where nobody has asked for a plan."""
    if mind.plan.day.at(now) is None or mind.plan.day.at(now + WHILE) is None:
        start = ahead[-1].end if (ahead := mind.plan.day.between(now, now + WHILE)) else now
        mind.schedule(now, "day", [Entry(start, now + WHILE + MINUTE, "going about the day", "", "free")])


async def plan(pondering: Pondering, now: datetime, finely: bool) -> datetime:
    """Plan the day if that is still to do, and `finely` the steps of the hour ahead as well.

    Returns the time planned for, which is later than `now` if another call has moved the clock on meanwhile.
    """

    def needed(thought: Thought) -> bool:
        """Not reflection, nor the later ratings of a backlog that is being mused over."""
        return thought in begun if isinstance(thought, Importance) else not isinstance(thought, Questions | Insight)

    async def settle() -> None:
        await pondering.settle(needed, unhurried=True)

    life = pondering.life
    begun = [asked.thought() for asked in life.mind.pending.values()]
    await pondering.embed()
    await settle()  # habits and appointments come first
    if now > life.time(None):
        life.write(Recalled(now, life.mind.name, ()))  # the clock moves on, even if all is planned already
    ahead = life.mind.plan.day.between(now := life.time(None), datetime.max)
    if not any(part.motive == "sleep" for part in ahead):
        planner.begin_day(life.mind, now, now)
        for reaction in (part for part in ahead if part.motive == "reaction"):
            life.mind.fit_in(now, reaction)
        await settle()
    for _ in range(3 * finely):  # perhaps the next day, then blocks, then steps
        planner.look_ahead(life.mind, now)
        await settle()
    return now


async def react(pondering: Pondering, sight: str, place: str, now: datetime) -> Entry:
    life = pondering.life
    keep_busy(life.mind, now)
    await pondering.embed()
    place = place or life.mind.plan.at(now).place or life.mind.habits.home  # where unplanned time is spent
    thought = Reaction(sight.rstrip("."), place, "", evidence=life.mind.background(sight, now, 1))
    reply = await pondering.answer(thought, now)
    thought.conclude(life.mind, reply, now)
    if (entry := life.mind.plan.at(now)).motive != "reaction":
        raise Paused(f"The model gave no usable reaction for {life.mind.name}. Try again.")
    life.write(Recalled(now, life.mind.name, thought.evidence))
    life.observe(sight, now, None, None)
    life.observe(f"{life.mind.name} is {entry.text}", now, 3, None)
    return entry


async def choose(
    pondering: Pondering, options: tuple[str, ...], scene: tuple[str, ...], now: datetime, remember: bool
) -> str:
    life, choice = pondering.life, options[0]
    await pondering.embed()
    thought = Choice.of(life.mind, options, scene, now)
    if len(options) > 1:
        choice = (await pondering.answer(thought, now))["choice"]
    if remember:
        life.write(Recalled(now, life.mind.name, thought.evidence))
        life.observe(f"{life.mind.name} decided to {choice}", now, 1, None)
    return choice
