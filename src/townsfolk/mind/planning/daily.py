"""The day plan. Code lays down sleep, work and appointments; the model says how to spend the rest, and where.

The prompt lists no places, because a small model tours any list that it is shown. The model names a place in its
own words, and code finds it among those that the person knows.
"""

from dataclasses import dataclass, replace
from datetime import datetime

from townsfolk.clock import DAY, HOUR, MINUTE
from townsfolk.mind.agent import Agent
from townsfolk.mind.memory.stream import NOTABLE
from townsfolk.mind.planning.grounding import activity, place_meant, while_open
from townsfolk.mind.planning.plan import Entry
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.text.dates import say_day, say_part_of_day, say_time
from townsfolk.text.names import mentions

INSTRUCTIONS = "Plan a person's free time from their habits and interests. Give each time one different activity."
EXAMPLE = (
    "Bo is gruff.\n- Bo paints boats at the Quay\n- Bo plays darts at the Ship in the evening",
    "7 am, on getting up at home: Bo is busy making porridge\n10 am, morning: Bo is busy painting a boat\n"
    "Where: the Quay\n5 pm, dinner time: Bo is busy cooking a stew\nWhere: home\n"
    "8 pm, evening: Bo is busy playing darts\nWhere: the Ship",
)
EXAMPLE_ONLY = ("Quay", "Ship", "a boat")  # which a small model copies into other people's days


@dataclass(frozen=True)
class DayPlan(Thought):
    purpose = "day_plan"

    slots: tuple[Entry, ...]

    @classmethod
    def of(cls, mind: Agent, now: datetime) -> "DayPlan":
        ahead = [part.within(now, part.end) for part in mind.plan.day.between(now, datetime.max)]
        slots = [part for part in ahead if part.motive == "free" and part.end - part.start >= 20 * MINUTE]
        haunts = " ".join(name for name, place in mind.surroundings.places.items() if not place.private)
        wants = list(mind.background(f"likes, wants, hobby, morning, lunch, evening {haunts}"[:400], now, 9))
        dated = {appointment.source for appointment in mind.appointments}  # those have their own place in the day
        heard = [
            memory
            for memory in mind.stream.latest(200)
            if memory.time > now - DAY and mind.stream.importance(memory) >= NOTABLE
            if memory.kind in ("whisper", "conversation") and mind.stream.stances.get(memory.id) == "open"
            if dated.isdisjoint((memory.id, *memory.sources))
        ]
        news = [memory.id for memory in sorted(heard, key=mind.stream.importance, reverse=True)[:2]]
        job = mind.habits.workplace  # reminded of it, a small model would go on working all evening
        wants = [id for id in wants if id not in dated and not (job and mentions(mind.stream[id].text, job))]
        evidence = (*sorted(wants[:6]), *news)
        return cls(tuple(slots), evidence=evidence, by=mind.plan.waking(now) - HOUR)

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        blanks = []
        for number, slot in enumerate(self.slots, 1):
            occasion = _occasion(mind, slot)
            lead = f"{say_time(slot.start)}, {occasion}: {mind.first} is busy"
            blanks.append(Blank(f"activity_{number}", lead, length=70))
            if not occasion.endswith("at home"):
                blanks.append(Blank(f"place_{number}", "Where:", length=40))
        lines = [mind.introduce(), mind.summary.progress, mind.summary.yesterday]
        if (shift := mind.habits.shift) and self.slots and shift.rests_on(self.slots[0].start.date()):
            lines.append(f"{mind.first} has the day off.")
        text = f"{' '.join(filter(None, lines))}\n{mind.list_memories(self.evidence, now)}"
        return Prompt(INSTRUCTIONS, text.strip(), tuple(blanks), (EXAMPLE,))

    def stale(self, mind: Agent, now: datetime) -> bool:
        return not any(_still_free(mind, slot, now) for slot in self.slots)

    def flawed(self, mind: Agent, reply: Reply) -> bool:
        return not all(sound for _, sound in self._fitted(mind, reply))

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        slots = [slot for slot, _ in self._fitted(mind, reply) if slot.chosen]
        mind.schedule(now, "day", [s.within(part.start, part.end) for s in slots for part in _still_free(mind, s, now)])
        if ahead := [part for part in mind.plan.day.between(now, datetime.max) if part.motive != "sleep"]:
            outline = "; ".join(f"{say_time(part.start)}, {part.text} at {part.place}" for part in ahead)
            text = f"{mind.name}'s plan for {say_day(ahead[0].start.date())}: {outline}"
            mind.remember(now, "plan", text, 4, self.evidence)

    def _fitted(self, mind: Agent, reply: Reply) -> list[tuple[Entry, bool]]:
        """Each slot as the reply would have it, if that can be, and whether it could be as given."""
        fitted, own = [], " ".join([*mind.surroundings.places, *(seed.text for seed in mind.stream.seeds())])
        for number, slot in enumerate(self.slots, 1):
            words = reply[f"activity_{number}"]
            place, sound = place_meant(mind, reply.get(f"place_{number}", "home"), words)
            copied = any(mentions(words, thing) and not mentions(own, thing) for thing in EXAMPLE_ONLY)
            if not copied and (open_ := while_open(mind, place, slot)) and (text := activity(mind, words, slot.start)):
                fitted.append((replace(open_, text=text, place=place, chosen=True), sound))
            else:
                fitted.append((slot, False))
        return fitted


def plan_day(mind: Agent, now: datetime) -> None:
    """Think about the free time that is left in the day."""
    if "planning" not in mind.settings.without and (thought := DayPlan.of(mind, now)).slots:
        mind.ask(thought, now)


def _still_free(mind: Agent, slot: Entry, now: datetime) -> list[Entry]:
    parts = mind.plan.day.between(max(slot.start, now), slot.end) if slot.end > now else []
    return [part for part in parts if part.motive == "free"]


def _occasion(mind: Agent, slot: Entry) -> str:
    before, after = (mind.plan.day.at(moment) for moment in (slot.start - MINUTE, slot.end))
    was, will = (part.motive if part else None for part in (before, after))
    if slot.end - slot.start < 2 * HOUR:
        if was == "sleep" or (was is None and slot.start.hour < 9):
            return "on getting up at home"
        if will == "sleep":
            return "winding down at home"
    if was == will == "work":
        return "meal break, time to eat"
    if was != "work" and slot.start < slot.start.replace(hour=19, minute=0) <= slot.end:
        return "dinner time"
    return "off duty after work" if was == "work" else "before work" if will == "work" else say_part_of_day(slot.start)
