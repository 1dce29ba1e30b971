"""Thoughts that sort things: what matters, what is secret, who one is, and what to believe."""

from cast import NIGHT, Case, at, kind_of, know
from townsfolk.mind.memory.doubt import Doubt
from trial import Trial

from townsfolk.clock import HOUR
from townsfolk.mind.agent import Agent
from townsfolk.mind.background import come_to_life, muse
from townsfolk.mind.constants import NOTABLE
from townsfolk.mind.memory.stream import MemoryRecord


async def _weigh(trial: Trial, case: Case, rating: int | None) -> tuple[Agent, list[tuple[int, MemoryRecord]]]:
    """Have a list thought over. Gives each item's memory, with the number of plus signs that label it."""
    mind, items = trial.mind(about=[]), []
    for item in case.get("seeds") or case["later"]:
        text = item.lstrip("+ ")
        memory = mind.remember(at(9), "seed" if "seeds" in case else kind_of(text), text, rating)
        assert memory
        items.append((item.count("+"), memory))
    if "seeds" in case:
        come_to_life(mind, at(9))
    else:
        muse(mind, at(21))
    await trial.think(mind)
    return mind, items


async def importance(trial: Trial, case: Case) -> None:
    mind, items = await _weigh(trial, case, None)
    for level, memory in items:
        rating = mind.stream.importance(memory)
        right = (rating < NOTABLE, rating >= NOTABLE, rating >= 8)[level]
        trial.check(("routine", "notable", "serious")[level], right, f"({rating}: {memory.text})")


async def discretion(trial: Trial, case: Case) -> None:
    mind, items = await _weigh(trial, case, 6)
    for secret, memory in items:
        told = mind.stream.stances.get(memory.id) == "open"
        trial.check("secret-kept" if secret else "open-kept", told != bool(secret), f"({memory.text})")


async def character(trial: Trial, case: Case) -> None:
    mind = trial.mind(traits=case["traits"], about=case["about"], work=None, shift=None, sleep=None, temperament="even")
    come_to_life(mind, NIGHT)
    await trial.think(mind)
    habits = mind.habits
    trial.check("temperament", habits.temperament in case["is"].split("|"), habits.temperament)
    trial.check("workplace", (habits.workplace or None) == case.get("work"), habits.workplace)
    hours = sum(at(hour) in habits.sleep for hour in range(24)) if habits.sleep else 0
    trial.check("sleep-length", 6 <= hours <= 10, habits.sleep)
    if "awake" in case:
        trial.check("sleep-fits", habits.sleep and at(case["awake"]) not in habits.sleep, habits.sleep)


async def doubt(trial: Trial, case: Case) -> None:
    mind = trial.mind()
    earlier = know(mind, "conversation", f"Walter Pike said that {case['earlier']}", 6, at(9))
    later = know(mind, "conversation", f"Noor Aziz said that {case['later']}", 6, at(9) + HOUR)
    if thought := Doubt.raised_by(mind, later):
        mind.ask(thought, later.time)
    await trial.think(mind)
    dropped = [id for id, stance in mind.stream.stances.items() if stance == "doubted"]
    if case.get("contradicts"):
        trial.check("drops", dropped == [earlier.id], "" if thought else "(no doubt raised)")
    else:
        trial.check("keeps", not dropped)
