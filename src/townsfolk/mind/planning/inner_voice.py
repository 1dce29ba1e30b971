"""Acting on the inner voice, which a person takes as their own will."""

from dataclasses import dataclass
from datetime import datetime, time

from townsfolk.clock import HOUR, MINUTE, following
from townsfolk.mind.agent import Agent
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.planning.daily import plan_day
from townsfolk.mind.planning.grounding import activity, place_meant
from townsfolk.mind.planning.invitation import CALLED_OFF, call_off
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.records import Appointment
from townsfolk.mind.thought import Thought
from townsfolk.text.dates import relative, when_in

INSTRUCTIONS = "A person obeys their inner voice. Say in a few words what they do, where, and for how long."
EXAMPLES = (
    (
        "Bo's inner voice says: You need a haircut.",
        "So Bo is busy getting a haircut\nWhere: the barber\nIt takes an hour",
    ),
    (
        "Ada's inner voice says: Go to the Quay and thank Cy.",
        "So Ada is busy thanking Cy\nWhere: the Quay\nIt takes half an hour",
    ),
    ("Cy's inner voice says: Stay in and sew today.", "So Cy is busy sewing\nWhere: home\nIt takes all day"),
)
LENGTHS = {"half an hour": 30 * MINUTE, "an hour": HOUR, "a few hours": 3 * HOUR, "all day": 10 * HOUR}


@dataclass(frozen=True)
class Impulse(Thought):
    purpose = "impulse"

    words: str
    start: datetime

    @classmethod
    def of(cls, mind: Agent, words: str, memory: MemoryRecord | None, now: datetime) -> "Impulse":
        when = when_in(words, now)
        start = max(mind.plan.waking(now), datetime.combine(when.day or now.date(), when.start or time.min))
        if mind.habits.sleep and start in mind.habits.sleep and not when.exact and start > now:
            start = following(start, mind.habits.sleep.end)
        return cls(words, start, evidence=(memory.id,) if memory else ())

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        blanks = (
            Blank("action", f"So {mind.first} is busy", length=90),
            Blank("place", "Where:", length=40),
            Blank("length", "It takes", tuple(LENGTHS)),
        )
        text = f"{mind.first}'s inner voice says: {relative(self.words, now)}"
        return Prompt(INSTRUCTIONS, text, blanks, EXAMPLES, creative=False)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        text = activity(mind, reply["action"]) or "resting"
        named, meant = mind.surroundings.named_in(self.words), place_meant(mind, reply["place"], reply["action"])[0]
        if CALLED_OFF.search(self.words):  # "Don't go to the Ship" names a place to keep away from
            day = when_in(self.words, now).day
            call_off(mind, [a for a in mind.appointments if a.place in named and day in (None, a.start.date())], now)
            place = mind.habits.home if meant in named else meant
        else:
            place = named[0] if named else meant
        start, opening = max(self.start, now), mind.surroundings.places[place].hours
        if opening and start not in opening and place not in (mind.habits.home, mind.habits.workplace):
            start = opening.next_start(start)
        end = start + LENGTHS[reply["length"]]
        if mind.habits.sleep:
            end = min(end, max(following(start, mind.habits.sleep.start), start + 30 * MINUTE))
        resolve = Appointment(now, mind.name, text, place, start, end, True, next(iter(self.evidence), None))
        mind.write(resolve)
        mind.fit_in(now, resolve.entry())
        plan_day(mind, now)
