"""Discretion: which of the things a person knows they would tell, and which they keep to themselves."""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.memory import Judged
from townsfolk.mind.mind import Mind
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought

INSTRUCTIONS = "Say whether each item is a secret, which someone hides or asks not to be told, or is open."
EXAMPLE = (
    "1. Bo loves fishing\n2. Bo lost his job and hides it from everyone\n3. Ada is opening a new shop\n"
    "4. Cy asked Bo not to repeat that she is in debt\n5. Bo lives alone",
    "1. open\n2. secret\n3. open\n4. secret\n5. open",
)


@dataclass(frozen=True)
class Discretion(Thought):
    purpose = "discretion"

    memories: tuple[int, ...]

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        numbered = list(enumerate(self.memories, 1))
        items = "\n".join(f"{number}. {mind.recount(id, now)}" for number, id in numbered)
        blanks = tuple(Blank(f"item_{number}", f"{number}.", ("open", "secret")) for number, _ in numbered)
        return Prompt(INSTRUCTIONS, items, blanks, (EXAMPLE,), creative=False)

    def conclude(self, mind: Mind, reply: Reply, now: datetime) -> None:
        for number, id in enumerate(self.memories, 1):
            if id not in mind.stream.stances:
                mind.write(Judged(now, mind.name, id, "open" if reply[f"item_{number}"] == "open" else "private"))

    def give_up(self, mind: Mind, now: datetime) -> None:
        for id in self.memories:
            mind.write(Judged(now, mind.name, id, "private"))
