"""Temperament: how much a person seeks company, read once from their traits."""

from dataclasses import dataclass, replace
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.records import Temperament
from townsfolk.mind.thought import Thought

INSTRUCTIONS = "Judge how sociable each person is."
SHY = "Does any of these words mean shy or solitary?"
EXAMPLE = (
    "Go.",
    f'"withdrawn, wary, clever" {SHY} yes\n"brisk, kind, stubborn" {SHY} no\n"loud, funny, lazy" {SHY} no\n'
    f'"tidy, timid, honest" {SHY} yes\n"calm, proud" {SHY} no',
)


@dataclass(frozen=True)
class Sociability(Thought):
    purpose = "temperament"

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        blanks = (
            Blank("shy", f'"{mind.traits[:200]}" {SHY}', ("no", "yes")),
            Blank("leaning", "Such a person is an", ("introvert", "extrovert")),
        )
        return Prompt(INSTRUCTIONS, EXAMPLE[0], blanks, (EXAMPLE,), creative=False)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        quiet: Temperament = "reserved" if reply["shy"] == "yes" else "even"
        mind.write(replace(mind.habits, time=now, temperament="outgoing" if reply["leaning"] == "extrovert" else quiet))
