"""Discretion: which of the things a person knows they would tell, and which they keep to themselves."""

import re
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.memory import Judged, Stance
from townsfolk.mind.mind import Mind
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought

INSTRUCTIONS = "For each sentence, say whether it mentions secrecy or hiding something."
EXAMPLE = (
    "Go through them.",
    '"Bo loves fishing" Mentions secrecy: no\n"Bo lost his job and has told no one" Mentions secrecy: yes\n'
    '"Ada said that she is having a baby" Mentions secrecy: no\n"Bo is worried about his knee" Mentions secrecy: no\n'
    '"Cy asked Bo not to repeat that she is in debt" Mentions secrecy: yes\n'
    '"Cy said that her van was stolen" Mentions secrecy: no',
)
PLAINLY_SECRET = re.compile(
    r"(?<!no )\bsecret(ly)?\b|\b(told|tells?) (no[ -]?one|nobody)|(not|n't|never) (to )?(tell|told) any"
    r"|\bconceal|in confidence|keep (it|this) (quiet|to yourself)|between (us|you and me)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Discretion(Thought):
    purpose = "discretion"

    memories: tuple[int, ...]

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        blanks = [
            Blank(f"item_{number}", f'"{mind.recount(id, now).rstrip(".")}" Mentions secrecy:', ("no", "yes"))
            for number, id in enumerate(self.memories, 1)
        ]
        return Prompt(INSTRUCTIONS, EXAMPLE[0], tuple(blanks), (EXAMPLE,), creative=False)

    def conclude(self, mind: Mind, reply: Reply, now: datetime) -> None:
        for number, id in enumerate(self.memories, 1):
            if id not in mind.stream.stances:
                secret = reply.get(f"item_{number}") != "no"
                mind.write(Judged(now, mind.name, id, stance(mind.stream[id].text, secret)))

    def give_up(self, mind: Mind, now: datetime) -> None:
        self.conclude(mind, {}, now)


def stance(words: str, judged_secret: bool) -> Stance:
    """What plainly calls itself a secret is one, even if the model missed it."""
    return "private" if judged_secret or PLAINLY_SECRET.search(words) else "open"
