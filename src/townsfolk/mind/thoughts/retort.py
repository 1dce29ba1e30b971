"""A reply to a player: a line that keeps to the facts of the scene, and one outcome for the game to act on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.conversation import Utterance
from townsfolk.mind.dates import say_part_of_day
from townsfolk.mind.language import spoken
from townsfolk.mind.memory import Memory
from townsfolk.mind.mind import Mind
from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.mind.thought import Thought
from townsfolk.mind.words import first_name, sentences

INSTRUCTIONS = "Write a person's short spoken reply, in character. Use only what they know. Invent no facts."
EXAMPLES = (
    (
        'Bo is gruff.\nBo knows:\n- A net costs 9 coins\n- The oars are sold out\nCy: "I need an oar."',
        'Bo: "None left, I\'m afraid. Try again next week."',
    ),
    (
        'Ada is lively.\nAda knows:\n- Bo said that the ferry stops on Friday\nCy: "Any news?"',
        'Ada: "Oh yes! Bo tells me that the ferry stops on Friday."',
    ),
)
RECALLED, HEEDED = 4, 4  # memories, and earlier lines


@dataclass(frozen=True)
class Retort(Thought):
    purpose = "retort"

    said: tuple[tuple[str, str], ...]  # (speaker, words), ending with those to answer
    scene: tuple[str, ...] = ()
    outcomes: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, mind: Mind, said: Sequence[Utterance], scene: tuple[str, ...], outcomes: tuple[str, ...], now: datetime
    ) -> "Retort":
        shown, partner = said[-HEEDED - 1 :], said[-1].person

        def sayable(memory: Memory) -> bool:
            """What the partner was there to hear is no secret from them. Of others' lines, only the gist is told."""
            if any(memory.line == line.id for line in shown):
                return False
            return partner in memory.company or (memory.line is None and mind.would_say(memory))

        oneself = [seed.id for seed in mind.stream.seeds() if mind.would_say(seed)][:1]
        evidence = dict.fromkeys([*oneself, *reversed(mind.recall(said[-1].text, now, RECALLED, sayable))])
        return cls(tuple((line.person, line.text) for line in shown), scene, outcomes, evidence=tuple(evidence))

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        name = mind.first
        known = [mind.list_memories(self.evidence, now), *(f"- {fact}" for fact in self.scene)]
        lines = [
            f"{mind.introduce()} It is {say_part_of_day(now)}.",
            *([f"{name} knows:", *filter(None, known)] if any(known) else []),
            *(f'{first_name(speaker)}: "{words}"' for speaker, words in self.said),
        ]
        blanks = [Blank("words", f'{name}: "', length=300)]
        if self.outcomes:
            blanks.append(Blank("outcome", f"So {name} decides to", self.outcomes))
        return spoken(mind, Prompt(INSTRUCTIONS, "\n".join(lines), tuple(blanks), EXAMPLES))

    @staticmethod
    def words(written: str) -> str:
        """At most three sentences. As what is written grows, this only grows."""
        return " ".join(sentences(written.strip(' "'))[:3])
