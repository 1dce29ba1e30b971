"""The interview study: the same questions to the same people, with kinds of memory hidden in turn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from townsfolk.study.evaluation.chain import Chain
from townsfolk.study.evaluation.interviewer import InterviewAnswer, Interviewer, Query
from townsfolk.study.evaluation.questions import HOUSEHOLD, InterviewQuestion, questions_for
from townsfolk.study.evaluation.run_log import CONDITIONS, RunLog
from townsfolk.text.names import mentions, people_in


@dataclass(frozen=True)
class _Turn:
    name: str
    question: InterviewQuestion
    condition: str
    gate: bool


async def interview_study(
    log: RunLog, people: int, chains: dict[str, Chain], interviewer: Interviewer
) -> dict[str, Any]:
    names = list(log.people)
    names = sorted(Random(log.shared.seed).sample(names, min(people, len(names))), key=names.index)
    items = [(name, question) for name in names for question in questions_for(log, name, chains)]
    minds = {(name, condition): log.mind(name, None, condition) for name in names for condition in CONDITIONS}
    turns = [
        _Turn(name, question, condition, gate)
        for condition in CONDITIONS
        for name, question in items
        for gate in ((True, False) if isinstance(question.truth, bool) else (True,))
    ]
    queries = (Query(minds[it.name, it.condition], it.question.text, log.end, it.gate) for it in turns)
    heard = dict(zip(turns, await interviewer.ask("the interview study", queries), strict=True))
    closed = [turn for turn in turns if isinstance(turn.question.truth, bool)]
    heard |= zip(closed, await interviewer.read("the interview study", [heard[turn] for turn in closed]), strict=True)

    def answer(name: str, question: InterviewQuestion, condition: str, gate: bool = True) -> dict[str, Any]:
        given = heard.get(_Turn(name, question, condition, gate)) or heard[_Turn(name, question, condition, True)]
        return {"answer": given.answer, "right": _right(log, question, given)}

    answers = [
        {
            "person": name,
            "about": log.people[name].about,
            "area": question.area,
            "topic": question.topic,
            "question": question.text,
            "truth": question.truth,
            "answers": {condition: answer(name, question, condition) for condition in CONDITIONS},
            "without_gate": {condition: answer(name, question, condition, False) for condition in CONDITIONS},
        }
        for name, question in items
    ]
    topics = defaultdict(list)
    for item in answers:
        if item["truth"] is not None:
            topics[item["topic"]].append(item)
    return {
        "people": names,
        "right": _scores(answers, "answers"),
        "right_without_gate": _scores(answers, "without_gate"),
        "right_by_topic": {topic: _scores(some, "answers") for topic, some in topics.items()},
        "questions": answers,
    }


def _right(log: RunLog, question: InterviewQuestion, given: InterviewAnswer) -> bool | None:
    if question.truth is None or given.answer is None:
        return None
    if isinstance(question.truth, bool):
        return None if given.yes is None else given.yes == question.truth
    if question.topic == HOUSEHOLD:
        home = log.people[given.person].home
        if any(log.people[name].home != home for name in people_in(given.answer, log.people)):
            return False
    return any(mentions(given.answer, words) for words in question.truth)


def _scores(items: Sequence[dict[str, Any]], key: str) -> dict[str, dict[str, Any]]:
    return {condition: _share(item[key][condition]["right"] for item in items) for condition in CONDITIONS}


def _share(marks: Iterable[bool | None]) -> dict[str, Any]:
    scored = [mark for mark in marks if mark is not None]
    return {"right": sum(scored), "of": len(scored), "share": sum(scored) / len(scored) if scored else None}
