"""Appointments. Seeds, whispers and speech take one path to a calendar: heard, dated, accepted or declined."""

import re
from dataclasses import dataclass
from datetime import datetime

from townsfolk.clock import HOUR, MINUTE, following
from townsfolk.mind.dates import relative, say_day, say_span, say_when, when_in
from townsfolk.mind.memory import Memory
from townsfolk.mind.mind import Appointment, Mind
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.mind.words import phrase

INSTRUCTIONS = "Decide whether a person goes to something, true to their character and their other plans."
PROPOSES = re.compile(r"\b(come|join|meet|invit|host|see you|stop by|drop by|visit|go to)", re.IGNORECASE)
NEEDS = {"reserved": "does not like company", "even": "", "outgoing": "loves company"}


@dataclass(frozen=True)
class Invitation(Thought):
    purpose = "invitation"

    words: str
    place: str
    start: datetime
    end: datetime
    source: int
    own: bool  # the person's own intention, rather than something they were told

    @classmethod
    def heard(cls, mind: Mind, memory: Memory, words: str, here: str = "") -> "Invitation | None":
        """The occasion in `words`, if they name a place and a time to come that the person has not yet weighed."""
        now, own = memory.time, memory.kind != "conversation"
        when = when_in(words, now)
        place = next(iter(mind.surroundings.named_in(words)), here)
        undated = when.day is None and (memory.kind == "seed" or not (when.exact and PROPOSES.search(words)))
        if "planning" in mind.settings.without or not place or when.start is None or undated:
            return None
        start = datetime.combine(when.day or now.date(), when.start)
        end = following(start, when.end) if when.end else start + 1.5 * HOUR
        weighed = [
            *mind.appointments,
            *(a.thought() for a in mind.pending.values() if a.purpose == cls.purpose),
        ]
        for other in weighed:
            if isinstance(other, Appointment | cls) and (other.place, other.start.date()) == (
                place,
                start.date(),
            ):
                if other.start < end + HOUR and start < other.end + HOUR:
                    return None
        if end < now + 20 * MINUTE or end - start > 12 * HOUR:
            return None
        return cls(words, place, start, end, memory.id, own, evidence=(memory.id,))

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        name, when = mind.first, f"{say_when(self.start.date(), now)} {say_span(self.start, self.end)}"
        clash = self._clash(mind)
        text = (
            f"{mind.introduce()}\n{relative(mind.stream[self.source].text, now)}\n"
            f"It is at {self.place} {when}. At that time {name} is {clash or 'free'}.\nDoes {name} go?"
        )
        blanks = (
            Blank("what", "The occasion is", length=50),
            Blank("decision", f"{name} decides to", ("go", "stay away")),
        )
        return Prompt(INSTRUCTIONS, text, blanks)

    def conclude(self, mind: Mind, reply: Reply, now: datetime) -> None:
        accepted = reply["decision"] == "go"
        what = re.split(r" (?:at|on|from|today|tomorrow|tonight)\b|,", phrase(reply["what"]))[0] or "a meeting"
        appointment = Appointment(
            now, mind.name, f"taking part in {what}", self.place, self.start, self.end, accepted, self.source
        )
        mind.write(appointment)
        means = "plans to go" if accepted else "has decided not to go"
        when = f"on {say_day(self.start.date())} {say_span(self.start, self.end)}"
        mind.remember(now, "plan", f"{mind.name} {means} to {what} at {self.place} {when}", 6, self.evidence)
        if accepted:
            mind.fit_in(now, appointment.entry())

    def _clash(self, mind: Mind) -> str:
        for other in mind.appointments:
            if other.accepted and other.start < self.end and self.start < other.end:
                return other.doing
        habits = mind.habits
        if habits.shift and habits.workplace != self.place and any(habits.shift.spans(self.start, self.end)):
            return f"at work at {habits.workplace}"
        return "asleep" if habits.sleep and self.start in habits.sleep else ""
