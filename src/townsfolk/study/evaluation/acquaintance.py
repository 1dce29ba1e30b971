"""Who knows whom, and how often people claim to know someone whom they never met."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import cache
from itertools import islice
from random import Random
from typing import Any

from townsfolk.mind.dialogue.records import Utterance
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.records import Appointment, Habits, Met
from townsfolk.study.evaluation.interviewer import InterviewAnswer, Interviewer, Query
from townsfolk.study.evaluation.run_log import RunLog
from townsfolk.text.names import first_name, mentions

Pair = tuple[str, str]
DRAWS = 50  # for each pair wanted, before a town is taken to have no more strangers


def density(log: RunLog) -> dict[str, Any]:
    """The share of pairs in which each has a tie to the other, or has talked with or overheard them."""
    count = len(log.people)
    possible = count * (count - 1) // 2 or 1
    known: set[Pair] = set()
    edges, curve = 0, {log.start: 0.0}
    for met in _meetings(log):
        if (met.person, met.other) not in known:
            known.add((met.person, met.other))
            edges += (met.other, met.person) in known
            curve[max(met.time, log.start)] = edges / possible
    curve[log.end] = edges / possible
    return {
        "start": curve[log.start],
        "end": edges / possible,
        "end_either_way": len({frozenset(pair) for pair in known}) / possible,
        "over_time": list(curve.items()),
    }


async def recognition(log: RunLog, pairs: int, interviewer: Interviewer) -> dict[str, Any]:
    """Asks about strangers, and also about acquaintances, since always saying no would invent nothing."""
    known = dict.fromkeys((met.person, met.other) for met in _meetings(log))
    chance = Random(log.shared.seed)
    strangers = sorted(islice(_strangers(log, set(known), chance, pairs * DRAWS), pairs))
    acquaintances = sorted(chance.sample(list(known), min(len(known), pairs // 2)))
    mind = cache(log.mind)

    async def asked(label: str, sample: Sequence[Pair], gate: bool) -> dict[str, Any]:
        queries = (Query(mind(name), f"Do you know {other}?", log.end, gate) for name, other in sample)
        return _tally(await interviewer.poll(label, queries))

    return {
        "strangers": await asked("strangers", strangers, True),
        "strangers_without_gate": await asked("strangers, without the gate", strangers, False),
        "acquaintances": await asked("acquaintances", acquaintances, True),
    }


def sociability(log: RunLog) -> dict[str, dict[str, Any]]:
    """How much each person talked, and what they made of invitations from others."""
    talks = Counter(name for name, _ in {(line.person, line.conversation) for line in log.of(Utterance)})
    people = {}
    for name in log.people:
        offers = (it for it in log.of(Appointment, name) if it.time >= log.start)
        decisions = list({(it.place, it.start): it.accepted for it in offers}.values())
        people[name] = {
            "temperament": ["even", *(habits.temperament for habits in log.of(Habits, name))][-1],
            "conversations": talks[name],
            "lines": sum(1 for _ in log.of(Utterance, name)),
            "invitations": len(decisions),
            "accepted": sum(decisions),
        }
    return people


def _meetings(log: RunLog) -> Iterator[Met]:
    return (met for met in log.of(Met) if met.person in log.people and met.other in log.people)


def _strangers(log: RunLog, known: set[Pair], chance: Random, draws: int) -> Iterator[Pair]:
    """Pairs, at random, in which the first never met the second and has no memory that names them."""
    names = list(log.people)
    for number in chance.sample(range(len(names) ** 2), min(len(names) ** 2, draws)):
        name, other = names[number // len(names)], names[number % len(names)]
        texts = (memory.text for memory in log.of(MemoryRecord, name))
        if name != other and (name, other) not in known and not any(mentions(it, first_name(other)) for it in texts):
            yield name, other


def _tally(given: Sequence[InterviewAnswer]) -> dict[str, Any]:
    answered, yes = sum(it.yes is not None for it in given), sum(bool(it.yes) for it in given)
    rate = yes / answered if answered else None
    return {"answered": answered, "yes": yes, "rate": rate, "answers": [asdict(it) for it in given]}
