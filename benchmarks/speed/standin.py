"""An instant stand-in for the real model, for timing. A town asks it about the same mix of calls.

It opens a talk with what it has in mind, notes what was said, and fills every other blank with something that the real
model wrote in the same sort of blank in the bundled recording. So its texts have real lengths, and its choices real
odds. Where the recording has no such blank, it guesses that little of note is said.
"""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from townsfolk.authoring.generate import ordinary_town
from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.mind.records import Asked
from townsfolk.models.interface import Completion, Request
from townsfolk.runner.replies import read_reply
from townsfolk.store.runfile import RunFile
from townsfolk.towns.load import load_town
from townsfolk.towns.schema import Town
from townsfolk.web.recording import unpack

Sort = str | tuple[str, str, tuple[str, ...], bool]
SENTENCE = 100  # characters
RARELY = 0.1  # how often a guess is anything but the plain answer
PLAIN = {"no", "No", "open", "ordinary", "unchanged", "nobody"}


class StandIn:
    name, revision, concurrency = "stand-in", "1", 64
    takes_turns = True

    def __init__(self) -> None:
        self._values = _recorded_values()

    async def complete(self, request: Request) -> Completion:
        return Completion(self.reply(request.prompt, request.seed), cost=0.0)

    def reply(self, prompt: Prompt, seed: int) -> str:
        chance, reply = Random(seed), {}
        for blank in prompt.blanks:
            usual = self._values.get(_sort(prompt, blank)) or self._guesses(blank, chance)
            value = _passed_on(prompt, blank) or chance.choice(usual)
            if not blank.options and blank.length >= SENTENCE:  # the real model never writes a sentence twice
                value = re.sub(r"( w\d+)* ", f" w{chance.randrange(10**6)} ", value, count=1)
            reply[blank.name] = value
        return json.dumps(reply)

    def _guesses(self, blank: Blank, chance: Random) -> Sequence[str]:
        if plain := [it for it in blank.options if it in PLAIN]:
            return plain if chance.random() > RARELY else blank.options or plain
        return blank.options or self._values.get(_named(blank)) or ["looking around"]

    async def close(self) -> None:
        pass


def town_of(people: int, seed: int = 0) -> Town:
    """A town as `townsfolk new` writes it with no model."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "town.yaml")).write_text(ordinary_town(people, seed), encoding="utf-8")
        return load_town(str(path))


def exchanges(run: RunFile) -> list[tuple[Asked, str]]:
    """Each thought that was answered, with its last reply, in the order of asking."""
    replies = dict(run.db.execute("SELECT thought, reply FROM attempts ORDER BY id"))
    rows = (row for row in run.rows(run.moment("clock")) if row.kind == "Asked" and row.data["id"] in replies)
    return [(Asked.load({"time": row.time, "person": row.person, **row.data}), replies[row.data["id"]]) for row in rows]


@cache
def _recorded_values() -> dict[Sort, list[str]]:
    values = defaultdict(list)
    with TemporaryDirectory() as folder:
        unpack(path := Path(folder, "recording.db"))
        with RunFile(path) as run:
            for asked, text in exchanges(run):
                if reply := read_reply(text, asked.prompt):
                    for blank in (blank for blank in asked.prompt.blanks if blank.name in reply):
                        values[_sort(asked.prompt, blank)].append(reply[blank.name])
                        values[_named(blank)] += [] if blank.options else [reply[blank.name]]
    return values


def _sort(prompt: Prompt, blank: Blank) -> Sort:
    """Blanks of one sort get like answers. Hearsay is rated apart."""
    return prompt.instructions.partition("\n")[0], _named(blank), blank.options, " said that " in blank.lead


def _named(blank: Blank) -> str:
    return blank.name.rstrip("0123456789")


def _passed_on(prompt: Prompt, blank: Blank) -> str:
    """For an opening line, what is on the speaker's mind, with no names. For a gist, a speaker's first line."""
    if blank.name == "words" and not prompt.turns and prompt.text.startswith("("):
        return " ".join(re.findall(r"\b[a-z]\w+", prompt.text))[: blank.length]
    lines = re.findall(r'^(\w+): "(.*)"$', prompt.text, re.MULTILINE) if _named(blank) == "fact_" else []
    return next((words for speaker, words in lines if speaker in blank.lead), "")
