"""What a finished study found: a row for each answer, a score for each run, and the effects."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from statistics import fmean
from typing import Any

from townsfolk.store.runfile import RunFile
from townsfolk.study.experiment.design import Study
from townsfolk.study.experiment.effects import Effect, Scores, adjust, paired
from townsfolk.study.experiment.questions import SurveyQuestion
from townsfolk.study.experiment.runs import Run
from townsfolk.study.experiment.survey import Poll

COLUMNS = "arm seed time person question type answer value missing view shown assigned exposed memories".split()  # noqa: SIM905

_OUTCOMES = (
    "SELECT json_extract(data, '$.outcome'), count(*) FROM records WHERE kind = 'Settled' AND time <= ? GROUP BY 1"
)
_ASSIGNED = """SELECT each.value, time, json_extract(data, '$.event'), json_extract(data, '$.number')
    FROM records, json_each(data, '$.audience') each WHERE kind = 'Happened' AND time <= ? ORDER BY seq"""
_EXPOSED = """SELECT person, time, json_extract(data, '$.event'), json_extract(data, '$.number')
    FROM records WHERE kind = 'Exposed' AND time <= ? ORDER BY seq"""


@dataclass(frozen=True)
class Outcome:
    """A scale's mean, or the share who chose an option."""

    question: SurveyQuestion
    option: str | None

    def score(self, run: Run, at: datetime) -> float | None:
        given = [answer.answer for answer in run.answers(Poll(self.question, at)) if answer.answer is not None]
        points = self.question.points
        return fmean(points[answer] if points else answer == self.option for answer in given) if given else None


class Tally:
    """What a run's file says of it, up to the study's end."""

    def __init__(self, run: Run) -> None:
        end = [run.end.isoformat()]
        self.assigned: dict[str, list[tuple[str, str]]] = {}  # by person: when, and which event
        self.exposed: dict[str, list[tuple[str, str]]] = {}
        self.reach: Counter[int] = Counter()  # by an event's number
        with RunFile(run.path) as file, file.snapshot():
            self.outcomes = Counter(dict(file.db.execute(_OUTCOMES, end)))
            self.models = set(file.db.execute("SELECT model, revision FROM sittings"))
            for person, time, event, _ in file.db.execute(_ASSIGNED, end):
                self.assigned.setdefault(person, []).append((time, event))
            for person, time, event, number in file.db.execute(_EXPOSED, end):
                self.exposed.setdefault(person, []).append((time, event))
                self.reach[number] += 1


class Results:
    def __init__(self, study: Study, runs: list[Run]) -> None:
        self.study = study
        self.arms: dict[str, list[Run]] = {name: [] for name in study.arms}
        for run in runs:
            self.arms[run.arm.name].append(run)
        self.polls = [Poll(question, at) for question in study.survey for at in question.at]
        self.outcomes = [
            Outcome(question, option)
            for question in study.survey
            for option in ([None] if question.scale else question.choices or [])
            if not (question.choices and len(question.choices) == 2 and option == question.choices[1])  # its mirror
        ]
        self._tallies = {run: Tally(run) for run in runs}

    def rows(self) -> Iterator[dict[str, Any]]:
        for run in (run for runs in self.arms.values() for run in runs):
            tally = self._tallies[run]
            for poll in sorted(self.polls, key=lambda poll: poll.at):
                question, time, points = poll.question, poll.at.isoformat(), poll.question.points
                for given in run.answers(poll):
                    events = (
                        [event for when, event in listed.get(given.person, ()) if when <= time]
                        for listed in (tally.assigned, tally.exposed)
                    )
                    cells = run.arm.name, run.seed, time, given.person, question.question, question.kind, given.answer
                    more = points.get(given.answer or ""), given.answer is None, given.view, given.shown
                    yield dict(zip(COLUMNS, (*cells, *more, *events, given.memories), strict=True))

    def scores(self, outcome: Outcome, arm: str, at: datetime) -> Scores:
        return {run.seed: outcome.score(run, at) for run in self.arms[arm]}

    @cached_property
    def effects(self) -> list[Effect]:
        effects = []
        for outcome in self.outcomes:
            for at in outcome.question.at:
                for arm in self.study.conditions:
                    if arm.against:
                        shared = self.arms[arm.name][0].treatment.shares_until(self.arms[arm.against][0].treatment)
                        differences = paired(self.scores(outcome, arm.name, at), self.scores(outcome, arm.against, at))
                        what = outcome.question.question, at.isoformat(), outcome.option, arm.name, arm.against
                        effects.append(Effect(*what, at <= shared, differences))
        adjust(effects)
        return effects

    def describe(self, arm: str) -> dict[str, Any]:
        """How an arm was set up, and how well it ran."""
        runs, tallies = self.arms[arm], [self._tallies[run] for run in self.arms[arm]]
        outcomes = sum((tally.outcomes for tally in tallies), Counter[str]())
        answers = [answer.answer for run in runs for poll in self.polls for answer in run.answers(poll)]
        condition, models = runs[0].arm, sorted({model for tally in tallies for model in tally.models})
        return {
            "town": condition.town.name,
            "town_sha256": runs[0].treatment.basis["town"],
            "people": len(condition.town.people),
            "models": [{"model": model, "revision": revision} for model, revision in models],
            "embedder": runs[0].treatment.embedder.name,
            "settings": condition.settings.model_dump(mode="json"),
            "events": [
                event.model_dump(mode="json", exclude_none=True)
                | {"mean_exposed": fmean(tally.reach[number] for tally in tallies)}
                for number, event in enumerate(condition.town.events)
            ],
            "thoughts": outcomes.total(),
            "fallbacks": outcomes["fallback"],
            "fallback_rate": outcomes["fallback"] / (outcomes.total() or 1),
            "answers": len(answers),
            "missing": answers.count(None),
        }
