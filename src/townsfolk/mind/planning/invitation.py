"""Appointments. Seeds, whispers and speech take one path to a calendar: heard, dated, accepted or declined."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from townsfolk.clock import HOUR, MINUTE, following
from townsfolk.mind.agent import Agent
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.records import Appointment
from townsfolk.mind.thought import Thought, thought_of
from townsfolk.text.dates import say_day, say_span, when_in
from townsfolk.text.names import first_name
from townsfolk.text.sentences import phrase

INSTRUCTIONS = "Decide whether a person goes to something, true to their character and their other plans."
EXAMPLES = (
    (
        'Bo is gruff.\n- Bo hates noise\nAda: "Come to my dance at the Ship tomorrow at 8 pm!"\nBo is free then.',
        "Bo thinks: a dance is too noisy for me.\nBo will not go\nThe event is a dance",
    ),
    (
        'Cy is busy, blunt.\nAda: "Bo is holding a boat launch at the Quay today at 5 pm."\nCy is free then.',
        "Cy thinks: that sounds nice, and I am free.\nCy will go\nThe event is a boat launch",
    ),
    (
        'Ada is lively.\nCy: "I am having my hair cut at the Salon today at 2 pm."\nAda is free then.',
        "Ada thinks: that has nothing to do with me.\nAda will not go\nThe event is a haircut",
    ),
)
PROPOSES = re.compile(
    r"\b(come|join|meet|invit|host|throw|holding|organi[sz]|welcome|stop by|drop by|let's|shall we|want to)",
    re.IGNORECASE,
)
CALLED_OFF = re.compile(
    r"\b(cancel|call(ed|ing) (it )?off|no longer|(not|don.t|never) (go|visit|attend)|stay away|avoid)", re.I
)
# Someone else's errand is no occasion, though a small model would gladly go along to it.
OPEN_TO_ALL = re.compile(r"\b(everyone|everybody|there('s| is| will be|'ll be) an?|having an?|takes? place)", re.I)


@dataclass(frozen=True)
class Invitation(Thought):
    purpose = "invitation"

    words: str
    place: str
    start: datetime
    end: datetime
    source: int

    @classmethod
    def heard(cls, mind: Agent, memory: MemoryRecord, words: str, here: str = "") -> "Invitation | None":
        """The occasion in `words`, if they name a place and a time to come that the person has not yet weighed."""
        now = memory.time
        when = when_in(words, now)
        place = next(iter(mind.surroundings.named_in(words)), here)
        undated = when.day is None and (memory.kind == "seed" or not (when.exact and PROPOSES.search(words)))
        own = memory.kind == "whisper" or (memory.kind == "seed" and words.startswith(f"{mind.first} "))
        if "planning" in mind.settings.without or not (own or PROPOSES.search(words) or OPEN_TO_ALL.search(words)):
            return None
        if not place or when.start is None or undated or CALLED_OFF.search(words):
            return None
        start = datetime.combine(when.day or now.date(), when.start)
        end = following(start, when.end) if when.end else start + 1.5 * HOUR
        if end < now + 20 * MINUTE or end - start > 12 * HOUR or cls._weighed(mind, place, start, end):
            return None
        leanings = mind.background(f"likes or dislikes company, crowds and invitations. {words}"[:300], now, 2)
        evidence = (memory.id, *(id for id in leanings if id != memory.id))
        return cls(words[:500], place, start, end, memory.id, evidence=evidence)

    @classmethod
    def _weighed(cls, mind: Agent, place: str, start: datetime, end: datetime) -> bool:
        pending = (thought_of(asked) for asked in mind.pending.values() if asked.purpose == cls.purpose)
        others: list[Appointment | Invitation] = [*mind.appointments, *(t for t in pending if isinstance(t, cls))]
        return any(other.place == place and other.start < end + HOUR and start < other.end + HOUR for other in others)

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        name, source = mind.first, mind.stream[self.source]
        speaker = first_name(source.text.split(" said to ")[0])
        shy = mind.habits.temperament == "reserved" and source.kind != "seed"  # or they stay away from their own event
        lines = [
            mind.introduce() + f" {name} avoids crowds." * shy,
            mind.list_memories(self.evidence[1:], now),
            f'{speaker}: "{self.words}"' if source.line else f"{mind.recount(self.source, now)}.",
            f"{name} is {self._clash(mind) or 'free'} then.",
        ]
        blanks = (
            Blank("reason", f"{name} thinks:", length=90),
            Blank("decision", f"{name} will", ("go", "not go")),
            Blank("what", "The event is", length=50),
        )
        return Prompt(INSTRUCTIONS, "\n".join(filter(None, lines)), blanks, EXAMPLES, creative=False)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        accepted = reply["decision"] == "go"
        what = re.split(r" (?:at|on|from|today|tomorrow|tonight)\b|,", phrase(reply["what"]))[0]
        what = re.sub(r"^.*'s ", "the ", what)  # a small model takes whoever spoke for the host
        what = what if re.search(r"\w", what) and not what.endswith(("invitation", "message")) else "a gathering"
        appointment = Appointment(
            now, mind.name, f"taking part in {what}", self.place, self.start, self.end, accepted, self.source
        )
        mind.write(appointment)
        means = "plans to go" if accepted else "has decided not to go"
        when = f"on {say_day(self.start.date())} {say_span(self.start, self.end)}"
        mind.remember(now, "plan", f"{mind.name} {means} to {what} at {self.place} {when}", 6, [self.source])
        if accepted:
            mind.fit_in(now, appointment.entry())

    def _clash(self, mind: Agent) -> str:
        for other in mind.appointments:
            if other.accepted and other.start < self.end and self.start < other.end:
                return other.doing
        habits = mind.habits
        if habits.shift and habits.workplace != self.place and any(habits.shift.spans(self.start, self.end)):
            return f"at work at {habits.workplace}"
        return "asleep" if habits.sleep and self.start in habits.sleep else ""


def call_off(mind: Agent, appointments: list[Appointment], now: datetime) -> None:
    for appointment in appointments:
        if appointment.accepted and appointment.end > now:
            mind.write(replace(appointment, time=now, accepted=False))
            mind.fit_in(now, mind.habits.free_time(appointment.start, appointment.end))
