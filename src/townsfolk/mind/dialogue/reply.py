"""A reply to a player: a line that keeps to the facts of the scene."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.language import spoken
from townsfolk.mind.dialogue.records import Utterance
from townsfolk.mind.dialogue.topics import topic_for
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.mind.thought import Thought
from townsfolk.text.dates import say_part_of_day
from townsfolk.text.names import first_name, mentions
from townsfolk.text.sentences import sentences

INSTRUCTIONS = "Write a person's short spoken reply, in character. Use only what they know. Invent no facts."
EXAMPLES = (
    (
        'Bo is gruff.\nBo knows:\n- Oars are sold out\n- A net costs 9 coins\nCy: "I need a net."',
        'Bo: "That\'ll be 9 coins. Here you are."',
    ),
    (
        'Ada is lively.\nAda knows:\n- Fares are 2 coins\n- Bo said that the ferry stops on Friday\nCy: "Any news?"',
        'Ada: "Oh yes! Bo tells me that the ferry stops on Friday."',
    ),
    (
        'Cy is shy.\nCy knows:\n- Rope costs 4 coins\n- The shed is locked\nBo: "Cold today."',
        'Cy: "It is, rather."',
    ),
)
RECALLED, HEEDED = 4, 4  # memories, and earlier lines
# A memory's likeness to the line. A small model works in whatever it is shown, so the unrelated are left out.
RELATED, APT = 0.12, 0.25


@dataclass(frozen=True)
class Retort(Thought):
    purpose = "retort"

    said: tuple[tuple[str, str], ...]  # (speaker, words), ending with those to answer
    scene: tuple[str, ...] = ()

    @classmethod
    def of(cls, mind: Agent, said: Sequence[Utterance], scene: tuple[str, ...], now: datetime) -> "Retort":
        """The facts that bear most on the last line are put nearest to it."""
        shown = said[-HEEDED - 1 :]
        facts = sorted(zip(mind.embeddings.similarity(shown[-1].text, scene), scene, strict=True))
        lines = tuple((line.person, line.text) for line in shown)
        return cls(lines, tuple(fact for _, fact in facts), evidence=_evidence(mind, shown, now))

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        name = mind.first
        known = [mind.list_memories(self.evidence, now), *(f"- {fact}" for fact in self.scene)]
        lines = [
            f"{mind.introduce()} It is {say_part_of_day(now)}.",
            *([f"{name} knows:", *filter(None, known)] if any(known) else []),
            script(self.said),
        ]
        blanks = (Blank("words", f'{name}: "', length=300),)
        return spoken(mind, Prompt(INSTRUCTIONS, "\n".join(lines), blanks, EXAMPLES))

    @staticmethod
    def words(written: str) -> str:
        """At most three sentences. As what is written grows, this only grows."""
        written, end = written.strip(' "'), 0
        for sentence in sentences(written)[:3]:
            end = written.index(sentence, end) + len(sentence)
        return written[:end]


def script(said: Sequence[tuple[str, str]]) -> str:
    return "\n".join(f'{first_name(speaker)}: "{words}"' for speaker, words in said)


def _evidence(mind: Agent, shown: Sequence[Utterance], now: datetime) -> tuple[int, ...]:
    """Who the person is, what they know of their partner, and what the line brings to mind, or else their news."""
    partner, words, lines = shown[-1].person, shown[-1].text, {line.id for line in shown}

    def sayable(memory: MemoryRecord) -> bool:
        """What the partner was there to hear is no secret from them. Of others' lines, only the gist is told."""
        if partner in memory.company:
            return memory.line not in lines
        return memory.line is None and mind.would_say(memory)

    def personal(memory: MemoryRecord) -> bool:
        if memory.line:
            return memory.text.startswith(f"{partner} said") and sayable(memory)
        return mentions(memory.text, first_name(partner)) and sayable(memory)

    found = mind.recall(words, now, RECALLED, sayable)
    similarity = mind.embeddings.similarity(words, [mind.stream[id].claim for id in found])
    related = [id for id, like in zip(found, similarity, strict=True) if like >= RELATED]
    if max(similarity, default=0) < APT and (news := topic_for(mind, partner, now)):
        related.append(news.id)
    lived = [id for id in found[:1] if mind.stream[id].kind != "seed"]
    oneself = [seed.id for seed in mind.stream.seeds() if mind.would_say(seed)][:1]
    best_first = dict.fromkeys([*related, *lived, *mind.recall(words, now, 2, personal), *oneself])
    return tuple(reversed(best_first))
