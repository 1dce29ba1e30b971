"""Discretion: which of the things a person knows they would tell, and which they keep to themselves."""

import re
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.memory.stream import Judged, Stance
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought

INSTRUCTIONS = "Sort each sentence. hidden: it says that someone does not want it known. open: anything else."
EXAMPLE = (
    "Go through them.",
    '"Bo loves fishing" This is open\n"Bo lost his job and has told no one" This is hidden\n'
    '"Bo learned that the roof is unsafe and people must be told" This is open\n'
    '"Ada is ill and keeps it to herself" This is hidden\n"Ada said that she is having a baby" This is open\n'
    '"Bo is worried about his knee" This is open\n"No one suspects that Cy cheats at cards" This is hidden\n'
    '"Cy said that her van was stolen" This is open\n"Cy asked Bo not to repeat that she is in debt" This is hidden\n'
    '"Ada heard that the river may flood" This is open',
)
PLAINLY_SECRET = re.compile(
    r"(?<!no )\bsecret(ly)?\b|\b(told|tells?) (no[ -]?one|nobody)|(not|n't|never) (to )?(tell|told) any"
    r"|\bconceal|in confidence|keep(s|ing)? (it|this) (quiet|to \w+self)|between (us|you and me|the two)"
    r"|(not|n't) want \w+ to (know|find out)|off the record|(promised?|swear|swore) (not|never) to (say|tell|repeat)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Discretion(Thought):
    purpose = "discretion"

    memories: tuple[int, ...]

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        blanks = [
            Blank(f"item_{number}", f'"{mind.recount(id, now).rstrip(".")}" This is', ("open", "hidden"))
            for number, id in enumerate(self.memories, 1)
        ]
        return Prompt(INSTRUCTIONS, EXAMPLE[0], tuple(blanks), (EXAMPLE,), creative=False)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        """In a list a small model sees secrets that are not there, so each one that it suspects is asked alone."""
        for number, id in enumerate(self.memories, 1):
            if id not in mind.stream.stances:
                text = mind.stream[id].text
                suspect = reply.get(f"item_{number}") not in ("open", "no")  # a stored run may hold a yes-or-no form
                if suspect and reply and len(self.memories) > 1 and not PLAINLY_SECRET.search(text):
                    mind.ask(Discretion((id,)), now)
                else:
                    mind.write(Judged(now, mind.name, id, stance(text, suspect)))

    def give_up(self, mind: Agent, now: datetime) -> None:
        self.conclude(mind, {}, now)


def stance(words: str, judged_secret: bool) -> Stance:
    """What plainly calls itself a secret is one, even if the model missed it."""
    return "private" if judged_secret or PLAINLY_SECRET.search(words) else "open"
