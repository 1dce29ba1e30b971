"""What a speaker has to go on at their turn. Nothing is offered that someone within earshot may not hear."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.constants import FEWEST_LINES, NOTABLE, NOTES_SHOWN, RELATED, RELATED_AT_FIRST, SAME_SIGHT
from townsfolk.mind.dialogue.line import Line, asks
from townsfolk.mind.dialogue.records import Utterance
from townsfolk.mind.dialogue.topics import preoccupation, topic_for
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.planning.calendar import describe, upcoming
from townsfolk.mind.planning.intentions import aim_with
from townsfolk.text.dates import WEEKDAYS, relative, say_part_of_day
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
        asked = bool(said) and mind.name in said[-1].listeners and (asks(said[-1].text) or self.with_player)
        # What lies around a secret can give it away, so a question that comes near one calls up nothing.
        guarded = asked and mind.secret_touched(said[-1].text, self.audience, self.now) is not None
        notes = [] if guarded else self._notes()
        related = [] if guarded else [id for id in self._related() if id not in notes]
        last = self.leaving or (not self.with_player and self._has_run_its_course())
        lead, topic, aim = (f"{mind.first} answers, and says goodbye.", None, "") if last else self._lead(related)
        heard = [line for line in said if mind.name in (line.person, *line.listeners)]  # a newcomer missed some
        recalled = " ".join(self._own_words(id) for id in related if id != topic)
        if not asked and said and said[-1].move == "tell" and not any(self._bears(id) for id in (*notes, *related)):
            recalled += f" This is news to {mind.first}, who says what they think of it."
        grounds = self._grounds([*notes, *related]) if asked else ""
        return Line(
            self.conversation,
            tuple(self.others),
            self._brief(notes),
            tuple((line.person, line.text) for line in heard[-8 * mind.settings.allowance :]),
            " ".join(filter(None, (recalled.strip(), lead))),
            tuple(dict.fromkeys(filter(None, (topic, *related)))),
            aim,
            grounds,
            may_end=len(said) >= FEWEST_LINES - 1 and not (last or self.with_player or topic),
            last=last,
            evidence=tuple(dict.fromkeys(filter(None, (*notes, *related, topic)))),
        )

    def _has_run_its_course(self) -> bool:
        """A question, or a new subject, is still answered."""
        said, settings = self.said, self.mind.settings
        usual = max(FEWEST_LINES * settings.allowance, len(self.others) + 2)
        open_ = bool(said) and (asks(said[-1].text) or said[-1].move == "tell")
        return len(said) >= min(settings.talk_length - 1, usual + 2 * open_)

    def _bears(self, id: int) -> bool:
        return self.mind.embeddings.similarity(self.said[-1].text, [self.mind.stream[id].claim])[0] >= RELATED

    def _grounds(self, ids: Sequence[int]) -> str:
        """What bears most on a question. With nothing, a small model would make something up."""
        mind, name = self.mind, self.mind.first
        facts = [*(mind.recount(id, self.now) for id in ids if not mind.stream[id].line), *self.scene]
        alike = sorted(zip(mind.embeddings.similarity(self.said[-1].text, facts), facts, strict=True))
        if not alike or alike[-1][0] < RELATED_AT_FIRST / (1 + self.with_player):
            return f"{name} has heard no news of this, and will not pretend to have."
        known = " ".join(f"{fact.rstrip('.')}." for _, fact in alike[-(1 + self.with_player) * NOTES_SHOWN :])
        return f"{name} knows only this: {known} {name} gives the facts from it that answer this, in full, if any do."

    def _brief(self, notes: Sequence[int]) -> str:
        mind, habits, began = self.mind, self.mind.habits, self.said[0].time if self.said else self.now
        where = "at home " if self.place == habits.home else f"at {self.place} " if self.place else ""
        shy = f" {mind.first} keeps away from gatherings." * (habits.temperament == "reserved")
        plans = [it for it in upcoming(mind, began) if it.going and mind.may_tell_of(it.id, self.audience)]
        lines = [
            f"You play {mind.name}. {mind.introduce()}{shy}",
            f"Notes on {mind.first}:\n{mind.list_memories(notes, began)}" if notes else "",
            *(f"- {mind.first} is {'hosting' if it.host else 'going to'} {describe(it, began)}" for it in plans[:2]),
            *(f"- {fact}" for fact in self.scene),
            f"It is {WEEKDAYS[began.weekday()]} {say_part_of_day(began)}.",
            f"{mind.first} is {where}with {' and '.join(map(self._who, self.others))}.",
        ]
        return "\n".join(filter(None, lines))

    def _who(self, name: str) -> str:
        mind = self.mind
        before = mind.first_met.get(name, self.now) < (self.said[0].time if self.said else self.now)
        if relation := mind.relations.get(name):
            return f"{mind.first}'s {relation} {first_name(name)}"
        known = "knows well" if name in mind.old_ties else "knows" if before else "does not know well"
        return f"{name}, whom {mind.first} {known}"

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
        if not self.said or self.mind.name not in (self.said[-1].person, *self.said[-1].listeners):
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
        least = -1 if self.with_player else RELATED if len(self.said) > 1 else RELATED_AT_FIRST
        return [id for id, like in zip(found, alike, strict=True) if like >= least][::-1]

    def _lead(self, related: Sequence[int]) -> tuple[str, int | None, str]:
        """What the person may bring up, the memory behind it, and the aim if this line must hold it."""
        mind, said = self.mind, self.said
        own = [line for line in said if line.person == mind.name]
        name, other = mind.first, first_name(self.others[0])
        opening = f"{name} answers briefly, changes the subject, and" if said else f"{name} goes up to {other}, and"
        lull = not said or (len(said) >= FEWEST_LINES - 1 and not asks(said[-1].text) and said[-1].move != "tell")
        raised = any(line.source for line in own)
        aim = aim_with(mind, self.others, self.audience, self.now)
        if aim and (lull or self.with_player) and not any(line.source == aim.source for line in own):
            why = self._own_words(aim.source) + self._details(aim.source)
            wish = {"promise": "to keep a promise to", "owed": "to"}.get(aim.origin, "in order to")
            direction = (
                f"{why} {opening} speaks {wish} {relative(aim.text, self.now)}, saying plainly what it is about."
            )
            return direction, aim.source, aim.text * (not said)
        if raised or not lull or self.with_player:
            return "", None, ""
        if news := topic_for(mind, self.others, self.audience, self.now):
            told = f"{opening} tells {other} some news: {relative(news.claim, self.now).rstrip('.')}."
            return f"{told}{self._details(news.id)}", news.id, news.claim * (not said)
        if not said and (matter := preoccupation(mind, self.others, self.audience, self.now)):
            return f"{self._own_words(matter.id)} {opening} asks {other}'s advice about this.", matter.id, ""
        return "" if said else f"{opening} {self._small_talk()}", None, ""

    def _small_talk(self) -> str:
        mind, other = self.mind, self.others[0]
        sights = (it for it in mind.stream.latest(20) if it.text.startswith(f"{other} is ") and self._sayable(it))
        if sight := next((it for it in sights if self.now - it.time < SAME_SIGHT), None):
            return f"asks about this, or offers a hand with it: {sight.text}."
        return f"asks what {first_name(other)} has planned for the day."

    def _own_words(self, id: int) -> str:
        """A memory as it comes to mind. Only the last teller is named."""
        memory = self.mind.stream[id]
        claim = relative(memory.claim, self.now).rstrip(".")
        if memory.teller and memory.line is None:
            teller = first_name(memory.teller) if memory.teller in self.mind.acquaintances else memory.teller
            return f"{self.mind.first} heard from {teller}: {claim}."
        return f"Note on {self.mind.first}: {self.mind.recount(id, self.now).rstrip('.')}."

    def _details(self, id: int) -> str:
        grounds = (id, *self.mind.stream[id].sources)
        known = [it for it in upcoming(self.mind, self.now) if it.id in grounds and it.day and it.start]
        known = [it for it in known if self.mind.may_tell_of(it.id, self.audience)]
        return f" It is {describe(known[0], self.now)}." if known else ""

    def _sayable(self, memory: MemoryRecord) -> bool:
        return self.mind.stream.may_tell(memory.id, self.audience) and self.cleared(memory.id)
