"""What a speaker has to go on at their turn. Nothing is offered that someone within earshot may not hear."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.constants import FEWEST_LINES, NOTABLE, NOTES_SHOWN, RELATED
from townsfolk.mind.dialogue.line import Line, asks
from townsfolk.mind.dialogue.records import Utterance
from townsfolk.mind.dialogue.topics import preoccupation, topic_for
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.planning.calendar import describe, upcoming
from townsfolk.mind.planning.intentions import aim_with
from townsfolk.text.dates import WEEKDAYS, relative, say_time
from townsfolk.text.names import first_name, people_in


@dataclass(frozen=True)
class Turn:
    """A turn to speak."""

    mind: Agent
    conversation: int
    others: Sequence[str]
    audience: Sequence[str]  # those, and any bystanders
    place: str
    said: Sequence[Utterance]
    now: datetime
    leaving: bool = False
    with_player: bool = False  # who decides how long they talk
    scene: Sequence[str] = ()  # facts that a game supplies
    cleared: Callable[[int], bool] = lambda _: True  # a further test that a memory must pass

    def line(self) -> Line:
        mind, said = self.mind, self.said
        notes = self._notes()
        related = [id for id in self._related() if id not in notes]
        last = self.leaving or (len(said) >= mind.settings.talk_length - 1 and not self.with_player)
        lead, topic, aim = ("You have to go now, and take your leave.", None, "") if last else self._lead(related)
        recalled = " ".join(self._own_words(id) for id in related if id != topic)
        if said and asks(said[-1].text):
            recalled += " You know no more than this and your notes, and you do not guess."
        return Line(
            self.conversation,
            tuple(self.others),
            self._brief(notes),
            tuple((line.person, line.text) for line in said[-8 * mind.settings.allowance :]),
            " ".join(filter(None, (recalled.strip(), lead))),
            tuple(dict.fromkeys(filter(None, (topic, *related)))),
            aim,
            may_end=len(said) >= FEWEST_LINES - 1 and not (last or self.with_player or topic),
            last=last,
            evidence=tuple(dict.fromkeys(filter(None, (*notes, *related, topic)))),
        )

    def _brief(self, notes: Sequence[int]) -> str:
        mind, habits, began = self.mind, self.mind.habits, self.said[0].time if self.said else self.now
        age, traits = f", aged {mind.age}" if mind.age else "", f" You are {mind.traits[:200]}." if mind.traits else ""
        where = "at home" if self.place == habits.home else f"at {self.place}" if self.place else ""
        plans = [it for it in upcoming(mind, began) if it.going and mind.stream.may_tell(it.id, self.audience)]
        lines = [
            f"You are {mind.name}{age}.{traits}" + f" You work at {habits.workplace}." * bool(habits.workplace),
            f"Your notes, in which {mind.first} is you:\n{mind.list_memories(notes, began)}" if notes else "",
            *(f"- You are {'hosting' if it.host else 'going to'} {describe(it, began)}" for it in plans[:2]),
            *(f"- {fact}" for fact in self.scene),
            f"It is {WEEKDAYS[began.weekday()]}, about {say_time(began.replace(minute=0))}.",
            f"You are {where} with".replace("  ", " ") + f" {' and '.join(map(self._who, self.others))}.",
        ]
        return "\n".join(filter(None, lines))

    def _who(self, name: str) -> str:
        mind = self.mind
        before = mind.first_met.get(name, self.now) < (self.said[0].time if self.said else self.now)
        if relation := mind.relations.get(name):
            return f"{first_name(name)}, your {relation}"
        known = "know well" if name in mind.old_ties else "have met before" if before else "do not know yet"
        return f"{name}, whom you {known}"

    def _notes(self) -> list[int]:
        """Who the speaker is, and what they know and think of those whom they face."""
        mind, count = self.mind, NOTES_SHOWN * self.mind.settings.allowance
        seeds = [seed for seed in mind.stream.seeds() if self._sayable(seed)]
        ties = [seed.id for seed in seeds if people_in(seed.text, self.others)][:count]
        opinions = (mind.opinions[name].source for name in self.others if name in mind.opinions)
        lately = [
            memory.id
            for memory in mind.stream.latest(200)
            if not set(memory.about).isdisjoint(self.others) and memory.kind != "reflection"
            if mind.stream.importance(memory) >= NOTABLE - 1 and self._sayable(memory)
        ]
        found = [*(seed.id for seed in seeds[: count - 1]), *ties, *lately[:count][::-1], *opinions]
        return [id for id in dict.fromkeys(found) if self._sayable(mind.stream[id])]

    def _related(self) -> list[int]:
        """What the last line brings to mind."""
        if not self.said:
            return []
        mind, words, shown = self.mind, self.said[-1].text, {line.id for line in self.said[-8:]}
        for name in (mind.first, *map(first_name, self.others)):
            words = words.replace(name, "")

        def fit(memory: MemoryRecord) -> bool:
            routine = memory.kind in ("observation", "plan") and mind.stream.importance(memory) < NOTABLE
            if memory.line:  # of others' lines only the gist is told
                return self.with_player and memory.line not in shown and set(self.audience) <= set(memory.company)
            return self._sayable(memory) and (self.with_player or not routine)

        count = NOTES_SHOWN * mind.settings.allowance * (1 + self.with_player)
        found = mind.recall(words, self.now, count, fit)
        alike = mind.embeddings.similarity(words, [mind.stream[id].claim for id in found])
        least = -1 if self.with_player else RELATED
        return [id for id, like in zip(found, alike, strict=True) if like >= least][::-1]

    def _lead(self, related: Sequence[int]) -> tuple[str, int | None, str]:
        """What the person may bring up, the memory behind it, and the aim if this line must hold it."""
        mind, said = self.mind, self.said
        own = [line for line in said if line.person == mind.name]
        opening = "First you answer. Then" if said else f"You go up to {first_name(self.others[0])}, and"
        aim = aim_with(mind, self.others, self.audience, self.now)
        if aim and not any(line.source == aim.source for line in own) and (not said or len(said) > 1 or aim.other):
            why = self._own_words(aim.source) + self._details(aim.source)
            wish = {"promise": "have come, as promised, to", "owed": "are waiting to"}.get(aim.origin, "want to")
            you = f"You are speaking to {first_name(aim.other)} now, so you ask outright." if aim.other else ""
            return (
                f"{why} {opening} you {wish} {relative(aim.text, self.now)}. {you}".strip(),
                aim.source,
                aim.text * (not said),
            )
        busy = bool(said) and (self.with_player or len(said) < 2 or bool(related) or len(own) > 2)
        if busy or any(line.source for line in own):
            return "", None, ""
        if news := topic_for(mind, self.others, self.audience, self.now):
            return f"{self._own_words(news.id)}{self._details(news.id)} {opening} you share that news.", news.id, ""
        if not said and (matter := preoccupation(mind, self.others, self.audience, self.now)):
            return f"{self._own_words(matter.id)} {opening} you ask for their view or help with that.", matter.id, ""
        return "" if said else f"{opening} you ask after them, or suggest something.", None, ""

    def _own_words(self, id: int) -> str:
        """A memory as it comes to mind. Only the last teller is named."""
        memory = self.mind.stream[id]
        claim = relative(memory.claim, self.now).rstrip(".")
        if memory.teller and memory.line is None:
            teller = first_name(memory.teller) if memory.teller in self.mind.acquaintances else memory.teller
            return f"You heard from {teller}: {claim}."
        return f"You remember: {self.mind.recount(id, self.now).rstrip('.')}."

    def _details(self, id: int) -> str:
        grounds = (id, *self.mind.stream[id].sources)
        known = [it for it in upcoming(self.mind, self.now) if it.id in grounds and it.day and it.start]
        return f" It is {describe(known[0], self.now)}." if known else ""

    def _sayable(self, memory: MemoryRecord) -> bool:
        return self.mind.stream.may_tell(memory.id, self.audience) and self.cleared(memory.id)
