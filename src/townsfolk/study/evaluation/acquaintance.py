"""Who knows whom, and how often people claim to know someone whom they never met."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import cache
from itertools import islice
from random import Random
from typing import Any

from townsfolk.mind.agent import Appointment, Habits, Met
from townsfolk.mind.dialogue.conversation import Utterance
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.study.evaluation.chronicle import Chronicle
from townsfolk.study.evaluation.interviewer import Exchange, Interviewer, Query
from townsfolk.text.names import first_name, mentions

Pair = tuple[str, str]
DRAWS = 50  # for each pair wanted, before a town is taken to have no more strangers


def density(chronicle: Chronicle) -> dict[str, Any]:
    """The share of pairs in which each has a tie to the other, or has talked with or overheard them."""
    count = len(chronicle.people)
    possible = count * (count - 1) // 2 or 1
    known: set[Pair] = set()
    edges, curve = 0, {chronicle.start: 0.0}
    for met in _meetings(chronicle):
        if (met.person, met.other) not in known:
            known.add((met.person, met.other))
            edges += (met.other, met.person) in known
            curve[max(met.time, chronicle.start)] = edges / possible
    curve[chronicle.end] = edges / possible
    return {
        "start": curve[chronicle.start],
        "end": edges / possible,
        "end_either_way": len({frozenset(pair) for pair in known}) / possible,
        "over_time": list(curve.items()),
    }


async def recognition(chronicle: Chronicle, pairs: int, interviewer: Interviewer) -> dict[str, Any]:
    """Asks about strangers, and also about acquaintances, since always saying no would invent nothing."""
    known = dict.fromkeys((met.person, met.other) for met in _meetings(chronicle))
    chance = Random(chronicle.shared.seed)
    strangers = sorted(islice(_strangers(chronicle, set(known), chance, pairs * DRAWS), pairs))
    acquaintances = sorted(chance.sample(list(known), min(len(known), pairs // 2)))
    mind = cache(chronicle.mind)

    async def asked(stage: str, sample: Sequence[Pair], gate: bool) -> dict[str, Any]:
        queries = (Query(mind(name), f"Do you know {other}?", chronicle.end, gate) for name, other in sample)
        return _tally(await interviewer.poll(stage, queries))

    return {
        "strangers": await asked("strangers", strangers, True),
        "strangers_without_gate": await asked("strangers, without the gate", strangers, False),
        "acquaintances": await asked("acquaintances", acquaintances, True),
    }


def sociability(chronicle: Chronicle) -> dict[str, dict[str, Any]]:
    """How much each person talked, and what they made of invitations from others."""
    talks = Counter(name for name, _ in {(line.person, line.conversation) for line in chronicle.of(Utterance)})
    people = {}
    for name in chronicle.people:
        offers = (it for it in chronicle.of(Appointment, name) if it.time >= chronicle.start)
        decisions = list({(it.place, it.start): it.accepted for it in offers}.values())
        people[name] = {
            "temperament": ["even", *(habits.temperament for habits in chronicle.of(Habits, name))][-1],
            "conversations": talks[name],
            "lines": sum(1 for _ in chronicle.of(Utterance, name)),
            "invitations": len(decisions),
            "accepted": sum(decisions),
        }
    return people


def _meetings(chronicle: Chronicle) -> Iterator[Met]:
    return (met for met in chronicle.of(Met) if met.person in chronicle.people and met.other in chronicle.people)


def _strangers(chronicle: Chronicle, known: set[Pair], chance: Random, draws: int) -> Iterator[Pair]:
    """Pairs, at random, in which the first never met the second and has no memory that names them."""
    names = list(chronicle.people)
    for number in chance.sample(range(len(names) ** 2), min(len(names) ** 2, draws)):
        name, other = names[number // len(names)], names[number % len(names)]
        texts = (memory.text for memory in chronicle.of(MemoryRecord, name))
        if name != other and (name, other) not in known and not any(mentions(it, first_name(other)) for it in texts):
            yield name, other


def _tally(exchanges: Sequence[Exchange]) -> dict[str, Any]:
    answered, yes = sum(it.yes is not None for it in exchanges), sum(bool(it.yes) for it in exchanges)
    rate = yes / answered if answered else None
    return {"answered": answered, "yes": yes, "rate": rate, "answers": [asdict(it) for it in exchanges]}
