"""Character: the job and sleeping hours that the town file leaves unsaid, inferred once from the seed."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, time

from townsfolk.clock import Hours
from townsfolk.mind.agent import Agent
from townsfolk.mind.memory.spatial import Learned
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.text.dates import say_time

INSTRUCTIONS = "Answer each question about the words before it."
EXAMPLE = (
    "Go.",
    '"Bo runs the Ship" Is that a job that Bo has now? yes\n'
    '"Cy keeps a mug at the Ship" Is that a job that Cy has now? no\n'
    '"Ada is often up half the night" Goes to bed at 1 am\nGets up at 9 am\n'
    '"Bo is an early bird" Goes to bed at 9 pm\nGets up at 5 am',
)
BEDTIMES = {say_time(time(hour)): time(hour) for hour in (21, 22, 23, 0, 1, 2)}
RISINGS = {say_time(time(hour)): time(hour) for hour in range(5, 11)}
# A small model takes any visit for a job, so it is asked only about seeds that sound like one.
JOB = (
    r"works|teaches|tends|serves|employed|job|(runs|owns|manages|keeps) (the |an? )?[A-Z]\w*"
    r"|is (the|an?) [\w -]+ (at|of)"
)
OFFICE_HOURS = Hours(time(9), time(17))


@dataclass(frozen=True)
class Character(Thought):
    purpose = "character"

    jobs: tuple[int, ...]  # the seeds that may tell of a job
    night: int | None  # the seed that says most about sleep

    @classmethod
    def of(cls, mind: Agent, now: datetime) -> "Character":
        own = rf"^{re.escape(mind.first)}(?!'s)(?!.*(?:retired|used to|former)).*?\b(?:{JOB})\b"
        placed = (seed.id for seed in mind.stream.seeds() if re.search(own, seed.text) and _workplace(mind, seed.id))
        jobs = tuple(placed)[:2] if mind.habits.workplace is None else ()
        night = mind.recall("sleep: bed, stays up late at night, rises early", now, 1 if not mind.habits.sleep else 0)
        return cls(jobs, next(iter(night), None), evidence=tuple(dict.fromkeys(jobs + night)))

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        blanks = []
        for number, id in enumerate(self.jobs, 1):
            lead = f'"{mind.recount(id, now)}" Is that a job that {mind.first} has now?'
            blanks.append(Blank(f"job_{number}", lead, ("yes", "no")))
        if mind.habits.sleep is None:
            clue = mind.recount(self.night, now) if self.night else f"{mind.first} keeps ordinary hours"
            blanks.append(Blank("bedtime", f'"{clue}" Goes to bed at', tuple(BEDTIMES)))
            blanks.append(Blank("rising", "Gets up at", tuple(RISINGS)))
        return Prompt(INSTRUCTIONS, EXAMPLE[0], tuple(blanks), (EXAMPLE,), creative=False)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        habits = replace(mind.habits, time=now)
        jobs = [id for number, id in enumerate(self.jobs, 1) if reply[f"job_{number}"] == "yes"]
        if jobs and (place := _workplace(mind, jobs[0])):
            habits = replace(habits, workplace=place.place, shift=_shift(place.hours))
        if "bedtime" in reply:
            habits = replace(habits, sleep=Hours(BEDTIMES[reply["bedtime"]], RISINGS[reply["rising"]]))
        mind.write(habits)


def _workplace(mind: Agent, seed: int) -> Learned | None:
    places = (mind.surroundings.places[name] for name in mind.surroundings.named_in(mind.stream[seed].text))
    return next((place for place in places if not place.private), None)


def _shift(opening: Hours | None) -> Hours:
    """Eight hours from opening, or until closing if that is sooner."""
    if opening is None:
        return OFFICE_HOURS
    if opening.also:  # a split day, or days that differ
        split = len({part.days for part in opening.parts}) < len(opening.parts)
        return opening if split else Hours.joined([_shift(part) for part in opening.parts])
    after_eight = opening.start.replace(hour=(opening.start.hour + 8) % 24)
    still_open = datetime.combine(datetime(2000, 1, 1), after_eight) in Hours(opening.start, opening.end)
    return replace(opening, end=after_eight if still_open else opening.end)
