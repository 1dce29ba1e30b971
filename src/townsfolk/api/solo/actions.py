"""What a mind does: its plan, its reactions, and its choice among what a game allows."""

from datetime import datetime

from townsfolk.api.solo.driver import Driver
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
from townsfolk.mind.thought import Thought, thought_of
from townsfolk.models.scheduler import Priority

WHILE = 15 * MINUTE


def keep_busy(mind: Agent, now: datetime) -> None:
    """Talking and reacting need something to interrupt, even where nobody has asked for a plan."""
    if mind.plan.day.at(now) is None or mind.plan.day.at(now + WHILE) is None:
        start = ahead[-1].end if (ahead := mind.plan.day.between(now, now + WHILE)) else now
        mind.schedule(now, "day", [Entry(start, now + WHILE + MINUTE, "going about the day", "", "free")])


async def plan(driver: Driver, now: datetime, finely: bool) -> datetime:
    """Plan the day if that is still to do, and `finely` the steps of the hour ahead as well.

    Returns the time planned for, which is later than `now` if another call has moved the clock on meanwhile.
    """

    def needed(thought: Thought) -> bool:
        """Not reflection, nor the later ratings of a backlog that is being mused over."""
        return thought in begun if isinstance(thought, Importance) else not isinstance(thought, Questions | Insight)

    async def settle() -> None:
        await driver.settle(needed, Priority.NORMAL)

    solo = driver.solo
    begun = [thought_of(asked) for asked in solo.mind.pending.values()]
    await driver.embed()
    await settle()  # habits and appointments come first
    if now > solo.time(None):
        solo.write(Recalled(now, solo.mind.name, ()))  # the clock moves on, even if all is planned already
    ahead = solo.mind.plan.day.between(now := solo.time(None), datetime.max)
    if not any(part.motive == "sleep" for part in ahead):
        planner.begin_day(solo.mind, now, now)
        for reaction in (part for part in ahead if part.motive == "reaction"):
            solo.mind.fit_in(now, reaction)
        await settle()
    for _ in range(3 * finely):  # perhaps the next day, then blocks, then steps
        planner.look_ahead(solo.mind, now)
        await settle()
    return now


async def react(driver: Driver, sight: str, place: str, now: datetime) -> Entry:
    solo = driver.solo
    keep_busy(solo.mind, now)
    await driver.embed()
    place = place or solo.mind.plan.at(now).place or solo.mind.habits.home  # where unplanned time is spent
    thought = Reaction(sight.rstrip("."), place, "", evidence=solo.mind.background(sight, now, 1))
    reply = await driver.answer(thought, now)
    thought.conclude(solo.mind, reply, now)
    if (entry := solo.mind.plan.at(now)).motive != "reaction":
        raise Paused(f"The model gave no usable reaction for {solo.mind.name}. Try again.")
    solo.write(Recalled(now, solo.mind.name, thought.evidence))
    solo.observe(sight, now, None, None)
    solo.observe(f"{solo.mind.name} is {entry.text}", now, 3, None)
    return entry


async def choose(
    driver: Driver, options: tuple[str, ...], scene: tuple[str, ...], now: datetime, remember: bool
) -> str:
    solo, choice = driver.solo, options[0]
    await driver.embed()
    shuffled = solo.mind.chance("options", now).sample(options, len(options))  # a model leans to the first
    thought = Choice.of(solo.mind, tuple(shuffled), scene, now)
    if len(options) > 1:
        choice = (await driver.answer(thought, now, trace=remember))["choice"]
    if remember:
        solo.write(Recalled(now, solo.mind.name, thought.evidence))
        solo.observe(f"{solo.mind.name} decided to {choice}", now, 1, None)
    return choice
