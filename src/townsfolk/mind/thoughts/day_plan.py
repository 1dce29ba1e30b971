"""The day plan. Code lays down sleep, work and appointments; the model says how to spend the rest, and where."""

from dataclasses import dataclass, replace
from datetime import datetime

from townsfolk.clock import DAY, HOUR, MINUTE
from townsfolk.mind.dates import say_day, say_span, say_time
from townsfolk.mind.memory import NOTABLE
from townsfolk.mind.mind import Mind
from townsfolk.mind.plan import Entry
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.mind.words import phrase

INSTRUCTIONS = (
    "Plan the free time in a person's day, true to their interests. "
    "For each time, say where they are and, in a few words, what they are doing."
)
EXAMPLE = (
    "Bo is a retired sailor who paints, and plays darts with friends.\nPlaces: home, the Quay, the Anchor",
    "7 am, at home: making porridge for breakfast\n10 am, at the Quay\nThere Bo is painting the boats\n"
    "7 pm, at the Anchor\nThere Bo is playing darts with friends",
)
MOST_PLACES = 8


@dataclass(frozen=True)
class DayPlan(Thought):
    purpose = "day_plan"

    slots: tuple[Entry, ...]

    @classmethod
    def of(cls, mind: Mind, now: datetime) -> "DayPlan":
        ahead = [part.within(now, part.end) for part in mind.plan.day.between(now, datetime.max)]
        slots = [part for part in ahead if part.motive == "free" and part.end - part.start >= 20 * MINUTE]
        wants = mind.background(f"what {mind.first} likes to do, wants to do, and where {mind.first} goes", now, 5)
        heard = [
            memory
            for memory in mind.stream.latest(200)
            if memory.time > now - DAY and mind.stream.importance(memory) >= NOTABLE
            if memory.kind in ("whisper", "conversation") and mind.stream.stances.get(memory.id) == "open"
        ]
        news = [memory.id for memory in sorted(heard, key=mind.stream.importance, reverse=True)[:2]]
        return cls(tuple(slots), evidence=(*wants, *news), by=mind.plan.waking(now) - HOUR)

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        blanks, places = [], {"home": None}
        for number, slot in enumerate(self.slots, 1):
            options, start = self._places(mind, slot), say_time(slot.start)
            places |= dict.fromkeys(options)
            if len(options) > 1:
                blanks.append(Blank(f"place_{number}", f"{start}, at", options))
                blanks.append(Blank(f"activity_{number}", f"There {mind.first} is", length=80))
            else:
                blanks.append(Blank(f"activity_{number}", f"{start}, at {options[0]}:", length=80))
        parts = mind.plan.day.between(now, datetime.max)
        fixed = [f"{say_span(p.start, p.end)} {p.text}" for p in parts if p.motive in ("work", "appointment")]
        lines = [
            f"{mind.introduce()} {mind.summary.yesterday}".strip(),
            mind.list_memories(self.evidence, now),
            f"Already planned: {'; '.join(fixed)}" if fixed else "",
            f"Places: {', '.join(places)}",
        ]
        return Prompt(INSTRUCTIONS, "\n".join(filter(None, lines)), tuple(blanks), (EXAMPLE,))

    def stale(self, mind: Mind, now: datetime) -> bool:
        return not any(self._still_free(mind, slot, now) for slot in self.slots)

    def conclude(self, mind: Mind, reply: Reply, now: datetime) -> None:
        parts = []
        for number, slot in enumerate(self.slots, 1):
            text = phrase(reply[f"activity_{number}"])
            place = reply.get(f"place_{number}") or self._places(mind, slot)[0]
            place = mind.habits.home if place == "home" else place
            if text and not text.startswith(("sleeping", "asleep")):
                free = self._still_free(mind, slot, now)
                parts += [replace(part, text=text, place=place, chosen=True) for part in free]
        mind.paint(now, "day", parts)
        if ahead := [part for part in mind.plan.day.between(now, datetime.max) if part.motive != "sleep"]:
            outline = "; ".join(f"{say_time(part.start)}, {part.text} at {part.place}" for part in ahead)
            text = f"{mind.name}'s plan for {say_day(ahead[0].start.date())}: {outline}"
            mind.remember(now, "plan", text, 4, self.evidence)

    def _still_free(self, mind: Mind, slot: Entry, now: datetime) -> list[Entry]:
        parts = mind.plan.day.between(max(slot.start, now), slot.end) if slot.end > now else []
        return [part.within(slot.start, slot.end) for part in parts if part.motive == "free"]

    def _places(self, mind: Mind, slot: Entry) -> tuple[str, ...]:
        """Where the person could be: home next to sleep, and otherwise wherever they believe is open."""
        beside = mind.plan.day.between(slot.start - MINUTE, slot.end + MINUTE)
        if any(part.motive == "sleep" for part in beside) and slot.end - slot.start <= 1.5 * HOUR:
            return ("home",)
        open_ = [
            name
            for name, place in mind.surroundings.places.items()
            if not place.private and name != mind.habits.workplace
            if place.open_for(slot.start, slot.end) >= 0.75 * (slot.end - slot.start)
        ]
        interests = mind.list_memories(self.evidence, slot.start) or mind.introduce()
        appeal = mind.meanings.likeness(interests, [f"{n}, {mind.surroundings.places[n].kind}" for n in open_])
        liked = sorted(zip(appeal, open_, strict=True), reverse=True)[:MOST_PLACES]
        return ("home", *(name for _, name in liked))


def plan_day(mind: Mind, now: datetime) -> None:
    """Think about the free time that is left in the day."""
    if "planning" not in mind.settings.without and (thought := DayPlan.of(mind, now)).slots:
        mind.ask(thought, now)
