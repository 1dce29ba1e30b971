"""Stand-ins for the language model and the embedder. They test the machinery, and say nothing of behaviour."""

import asyncio
import json
from datetime import timedelta
from random import Random
from zlib import crc32

import numpy as np

from townsfolk.engine.engine import Engine
from townsfolk.engine.saved import create
from townsfolk.mind.settings import Settings
from townsfolk.mind.words import terms
from townsfolk.models.interface import Completion
from townsfolk.store.runfile import RunFile
from townsfolk.store.tables import table
from townsfolk.towns.load import load_town

VERBS = ["wiping", "mending", "checking", "admiring", "sorting", "using", "moving", "polishing"]
NOUNS = ["table", "stove", "shower", "counter", "bench", "shelves", "sink", "radio", "pond", "toilet", "desk"]


class WordEmbedder:
    """Texts are alike if they share words."""

    name = "words"

    def embed(self, texts):
        vectors = np.zeros((len(texts), 256), np.float32)
        for row, text in enumerate(texts):
            for term in terms(text) or [""]:
                vectors[row, crc32(term.encode()) % 256] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class ScriptedModel:
    """A function of its request. `script(prompt, blank, chance)` may give a blank's value, or None for any."""

    name, revision, concurrency = "scripted", "1", 8

    def __init__(self, script=lambda prompt, blank, chance: None, delays=None):
        self.script, self.delays, self.requests = script, delays, []

    async def complete(self, request):
        self.requests.append(request)
        for _ in range(self.delays.randrange(40) if self.delays else 0):
            await asyncio.sleep(0)
        chance, prompt = Random(request.seed), request.prompt
        reply = {blank.name: self.script(prompt, blank, chance) or anything(blank, chance) for blank in prompt.blanks}
        return Completion(json.dumps(reply), len(prompt.text) // 4, 0, len(str(reply)) // 4, 0.0)

    async def close(self):
        pass


def anything(blank, chance):
    if blank.options:
        return chance.choice(blank.options)
    return f"{chance.choice(VERBS)} the {chance.choice(NOUNS)} {chance.randrange(1000)}"


def start(path, town="pennywick", seed=0, **settings):
    """A new run file, not yet run."""
    town = load_town(str(town))
    create(path, town, town.start, WordEmbedder(), Settings(**settings), seed).close()
    return path


def go_on(path, hours, model=None, concurrency=None):
    """Run to so many hours after the start, and return the town's state."""
    with RunFile(path) as file:
        engine = Engine(file, model or ScriptedModel(), WordEmbedder(), concurrency)
        asyncio.run(engine.run(file.moment("start") + timedelta(hours=hours)))
        return engine.state


def read(path, name):
    with RunFile(path) as file:
        return list(table(file, name))


def records(path):
    with RunFile(path) as file:
        return list(file.rows(file.moment("clock")))
