"""All the measures of a run, as the plain data that `results.json` holds."""

from collections.abc import Sequence
from typing import Any

from townsfolk.study.evaluation.acquaintance import density, recognition, sociability
from townsfolk.study.evaluation.attendance import attendance
from townsfolk.study.evaluation.belief import belief
from townsfolk.study.evaluation.chain import Chain
from townsfolk.study.evaluation.interviewer import Interviewer
from townsfolk.study.evaluation.interviews import interview_study
from townsfolk.study.evaluation.run_log import RunLog
from townsfolk.study.evaluation.spread import spread
from townsfolk.towns.entries.measures import Measure
from townsfolk.towns.load import load_town
from townsfolk.version import __version__
from townsfolk.world.names import Names


def measures_for(log: RunLog, town_file: str | None) -> list[Measure]:
    """The run's own measures, or those of a town file, which may have been written since."""
    measures = (load_town(town_file) if town_file else log.town).measure
    places = Names("place", (site.name for site in log.town.places))
    for gathering in (measure.gathering for measure in measures if measure.gathering):
        gathering.place = places.find(gathering.place)
    return measures


def calls_for(log: RunLog, measures: Sequence[Measure], people: int, pairs: int) -> int:
    """Roughly, for an estimate of cost."""
    count = len(log.people)
    polls = sum(3 + 4 * bool(measure.claim) for measure in measures)
    return count * polls + 3 * min(pairs, count * (count - 1)) + 115 * min(people, count)


async def evaluate(
    log: RunLog, measures: Sequence[Measure], interviewer: Interviewer, people: int, pairs: int
) -> dict[str, Any]:
    found, chains = {}, {}
    for measure in measures:
        chain = chains[measure.question] = Chain(log, measure)
        found[measure.name] = {
            **await spread(log, measure, chain, interviewer),
            **(attendance(log, measure.gathering, chain) if measure.gathering else {"attended": []}),
            **(await belief(log, measure.claim, chain, interviewer) if measure.claim else {}),
        }
    recognised = await recognition(log, pairs, interviewer)
    return {
        "version": __version__,
        "model": interviewer.model,
        "town": log.town.name,
        "start": log.start,
        "end": log.end,
        "seed": log.shared.seed,
        "settings": log.shared.settings.model_dump(),
        "measures": found,
        "density": density(log),
        "unfounded": {
            "with_gate": _unfounded(recognised["strangers"], list(found.values())),
            "without_gate": _unfounded(
                recognised["strangers_without_gate"], [measure["without_gate"] for measure in found.values()]
            ),
        },
        "recognition": recognised,
        "people": sociability(log),
        "interviews": await interview_study(log, people, chains, interviewer),
    }


def _unfounded(strangers: dict[str, Any], polls: list[dict[str, Any]]) -> dict[str, Any]:
    """Claims to know, among only those answers whose giver had nothing to go on."""
    claims = strangers["yes"] + sum(len(poll["unfounded"]) for poll in polls)
    chances = strangers["answered"] + sum(len(poll["unfounded"]) + len(poll["unaware"]) for poll in polls)
    return {"claims": claims, "of": chances, "rate": claims / chances if chances else None}
