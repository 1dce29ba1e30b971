"""Acting on the inner voice, which a person takes as their own will."""

from dataclasses import dataclass, replace
from datetime import datetime, time

from townsfolk.clock import HOUR, MINUTE, following
from townsfolk.mind.dates import relative, when_in
from townsfolk.mind.memory import Memory
from townsfolk.mind.mind import Appointment, Mind
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.mind.thoughts.day_plan import plan_day
from townsfolk.mind.words import phrase

INSTRUCTIONS = "A person obeys their inner voice. Say in a few words what they do, and where."
EXAMPLE = (
    "Places: home, the Quay, the Anchor\nBo's inner voice says: You should mend your nets.",
    "Bo is now mending the nets\nPlace: the Quay\nIt takes an hour",
)
LENGTHS = {"a few minutes": 30 * MINUTE, "an hour": HOUR, "a few hours": 3 * HOUR, "all day": 10 * HOUR}


@dataclass(frozen=True)
class Impulse(Thought):
    purpose = "impulse"

    words: str
    start: datetime
    places: tuple[str, ...]

    @classmethod
    def of(cls, mind: Mind, words: str, memory: Memory | None, now: datetime) -> "Impulse":
        when = when_in(words, now)
        start = max(mind.plan.waking(now), datetime.combine(when.day or now.date(), when.start or time.min))
        if mind.habits.sleep and start in mind.habits.sleep and not when.exact and start > now:
            start = following(start, mind.habits.sleep.end)
        public = [name for name, place in mind.surroundings.places.items() if not place.private]
        places = mind.surroundings.named_in(words) or ["home", *public[:12]]
        return cls(words, start, tuple(places), evidence=(memory.id,) if memory else ())

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        name = mind.first
        text = f"Places: {', '.join(self.places)}\n{name}'s inner voice says: {relative(self.words, now)[:600]}"
        blanks = (
            Blank("action", f"{name} is now", length=90),
            Blank("place", "Place:", self.places),
            Blank("length", "It takes", tuple(LENGTHS)),
        )
        return Prompt(INSTRUCTIONS, text, blanks, (EXAMPLE,), creative=False)

    def conclude(self, mind: Mind, reply: Reply, now: datetime) -> None:
        if not (text := phrase(reply["action"])):
            return
        place = mind.habits.home if reply["place"] == "home" else reply["place"]
        start, opening = max(self.start, now), mind.surroundings.places[place].hours
        if opening and start not in opening and place not in (mind.habits.home, mind.habits.workplace):
            start = following(start, opening.start)
        end = start + LENGTHS[reply["length"]]
        if mind.habits.sleep:
            end = min(end, max(following(start, mind.habits.sleep.start), start + 30 * MINUTE))
        resolve = Appointment(now, mind.name, text, place, start, end, True, next(iter(self.evidence), None))
        mind.write(resolve)
        mind.fit_in(now, replace(resolve.entry(), motive="reaction") if start == now else resolve.entry())
        plan_day(mind, now)
