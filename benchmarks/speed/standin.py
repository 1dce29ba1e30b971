"""An instant stand-in for the real model, for timing. A town asks it about the same mix of calls.

It passes on the words that it is told to pass on, and fills every other blank with something that the real model wrote
in the same sort of blank in the bundled recording. So its texts have real lengths, and its choices real odds.
"""

import json
import re
from collections import defaultdict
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

Sort = tuple[str, str, tuple[str, ...], bool]
SENTENCE = 100  # characters
_TO_PASS_ON = re.compile(r'(?:tells \w+ this: |^\w+ to \w+: ")(.*?)"?$')  # in a line's prompt, and a gist's


class StandIn:
    name, revision, concurrency = "stand-in", "1", 64

    def __init__(self) -> None:
        self._values = _recorded_values()

    async def complete(self, request: Request) -> Completion:
        return Completion(self.reply(request.prompt, request.seed), cost=0.0)

    def reply(self, prompt: Prompt, seed: int) -> str:
        chance, told = Random(seed), _TO_PASS_ON.search(prompt.text)
        reply = {}
        for blank in prompt.blanks:
            usual = self._values.get(_sort(prompt, blank)) or blank.options or ["looking around"]
            value = told[1] if told and not blank.options else chance.choice(usual)
            if not blank.options and blank.length >= SENTENCE:  # the real model never writes a sentence twice
                value = re.sub(r"( w\d+)* ", f" w{chance.randrange(10**6)} ", value, count=1)
            reply[blank.name] = value
        return json.dumps(reply)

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
                    for blank in asked.prompt.blanks:
                        values[_sort(asked.prompt, blank)].append(reply[blank.name])
    return values


def _sort(prompt: Prompt, blank: Blank) -> Sort:
    """Blanks of one sort get like answers. Hearsay is rated apart, and so is a line that takes leave."""
    apart = " said that " in blank.lead or "says goodbye" in prompt.text
    return prompt.instructions, blank.name.rstrip("0123456789"), blank.options, apart
