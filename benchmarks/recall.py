"""How much recall finds, and how fast: python benchmarks/recall.py CONVERSATIONS.json

The file lists conversations of LoCoMo (Maharana et al., 2024), each with `id`, `turns` (id, time, speaker, text) and
`questions` (question, evidence). Timing needs gdm-concordia, to compare with; without it only ours is timed.
"""

import argparse
import json
import sys
from datetime import datetime, timedelta
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median
from time import perf_counter

import numpy as np

from townsfolk import Mind
from townsfolk.mind.settings import Settings
from townsfolk.models.catalog import open_embedder

K = 10
ROUNDS = 100  # of each timing


class Cached:
    """Embeds each text once, so that neither side is timed on it."""

    def __init__(self, embedder):
        self.name, self.embedder, self.known = embedder.name, embedder, {}

    def one(self, text):
        if text not in self.known:
            self.known[text] = self.embedder.embed([text])[0]
        return self.known[text]

    def embed(self, texts):
        return np.array([self.one(text) for text in texts])

    def variants(self, texts):
        """No end of distinct texts, each a numbered copy whose vector is near its original's."""
        chance = np.random.default_rng(0)
        for number, text in enumerate(cycle(texts)):
            vector = self.one(text) + 0.02 * chance.standard_normal(len(self.one(text)), np.float32)
            self.known[f"{text} ({number})"] = vector / np.linalg.norm(vector)
            yield f"{text} ({number})"


def said(turn):
    return f"{turn['speaker']} said: {turn['text']}"


def shares_found(conversation, embedder, settings):
    """For each question, the share of its evidence among the ten recalled, a day after the last turn."""
    mind, turns = Mind("Listener", embedder=embedder, settings=settings), {}
    for turn in conversation["turns"]:
        at = datetime.fromisoformat(turn["time"])
        turns[mind.remember(said(turn), at=at, importance=5).id] = turn["id"]
    for question in conversation["questions"]:
        recalled = mind.recall(question["question"], at=at + timedelta(days=1), k=K, touch=False)
        yield mean(id in {turns[memory.id] for memory in recalled} for id in question["evidence"])


def print_quality(conversations, embedder):
    print(f"Recall@{K}\n\n| Conversation | Questions | Default | The paper's score |\n|---|---|---|---|")
    both = {
        conversation["id"]: [list(shares_found(conversation, embedder, s)) for s in (None, Settings(recall="paper"))]
        for conversation in conversations
    }
    both["All"] = [[share for scores in both.values() for share in scores[method]] for method in (0, 1)]
    for name, (default, paper) in both.items():
        print(f"| {name} | {len(default)} | {100 * mean(default):.1f} | {100 * mean(paper):.1f} |")


class Ours:
    def __init__(self, embedder):
        self.mind, self.now = Mind("Listener", embedder=embedder), datetime(2023, 1, 1)

    def add(self, text):
        self.now += timedelta(minutes=1)
        self.mind.remember(text, at=self.now, importance=len(text) % 10 + 1)

    def recall(self, query, touch=False):
        return self.mind.recall(query, at=self.now, k=K, touch=touch)


class Concordia:
    def __init__(self, embedder):
        from concordia.associative_memory.basic_associative_memory import AssociativeMemoryBank

        self.bank = AssociativeMemoryBank(embedder.one)
        self.add = self.bank.add

    def recall(self, query, touch=False):
        """It has no recency to touch."""
        return self.bank.retrieve_associative(query, K)


def milliseconds(work, *inputs):
    times = []
    for given in zip(*inputs, strict=True):
        start = perf_counter()
        work(*given)
        times.append(perf_counter() - start)
    return 1000 * median(times)


def timings(store, texts, queries, later):
    def alternate(text, query):
        store.add(text)
        store.recall(query, touch=True)

    for text in texts:
        store.add(text)
    for query in queries:
        assert len(store.recall(query)) == K
    return {
        "recall": milliseconds(store.recall, queries),
        "recall, with touch": milliseconds(partial(store.recall, touch=True), queries),
        "remember, then recall": milliseconds(alternate, later, queries),
    }


def print_speed(conversations, embedder, sizes):
    questions = [question["question"] for conversation in conversations for question in conversation["questions"]]
    queries = [questions[number * len(questions) // ROUNDS] for number in range(ROUNDS)]
    turns = [said(turn) for conversation in conversations for turn in conversation["turns"]]
    texts = list(islice(embedder.variants(turns), max(sizes) + ROUNDS))
    rival = find_spec("concordia") and f"gdm-concordia {version('gdm-concordia')}"
    print(f"\nMedian milliseconds\n\n| Memories | Work | townsfolk | {rival or 'Not compared'} | Times faster |")
    print("|---|---|---|---|---|")
    for size in sizes:
        print(f"Timing {size:,} memories.", file=sys.stderr)
        given = texts[:size], queries, texts[-ROUNDS:]
        ours, theirs = timings(Ours(embedder), *given), rival and timings(Concordia(embedder), *given)
        for work, time in ours.items():
            compared = f"{theirs[work]:.1f} | {theirs[work] / time:.0f}" if theirs else " | "
            print(f"| {size:,} | {work} | {time:.2f} | {compared} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("conversations", type=Path)
    parser.add_argument("--sizes", type=int, nargs="*", default=[1000, 10_000, 100_000], help="none, to time nothing")
    parser.add_argument("--embedder", help="a hub id or a folder")
    args = parser.parse_args()
    conversations, embedder = json.loads(args.conversations.read_bytes()), Cached(open_embedder(args.embedder))
    print("Embedding the conversations.", file=sys.stderr)
    print_quality(conversations, embedder)
    if args.sizes:
        print_speed(conversations, embedder, args.sizes)
