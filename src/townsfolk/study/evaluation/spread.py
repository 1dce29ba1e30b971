"""The spread of news: everyone is asked, and every yes is checked against the chain."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from townsfolk.study.evaluation.chain import Chain
from townsfolk.study.evaluation.interviewer import InterviewAnswer, Interviewer, Query
from townsfolk.study.evaluation.run_log import RunLog
from townsfolk.towns.entries.measures import Measure


async def spread(log: RunLog, measure: Measure, chain: Chain, interviewer: Interviewer) -> dict[str, Any]:
    minds = map(log.mind, log.people)
    queries = (Query(mind, measure.question, log.end, gate) for mind in minds for gate in (True, False))
    given = await interviewer.poll(measure.name, queries)
    tellers = {link.teller for link in chain.links.values()}
    return {
        "question": measure.question,
        "knew_at_start": [name for name, link in chain.links.items() if link.how == "from the start"],
        "heard": list(chain.links),
        "kept": [name for name in chain.links if name in chain.kept],
        "told_others": [name for name in log.people if name in tellers],
        **_sorted_out(given[::2], chain),
        "without_gate": _sorted_out(given[1::2], chain),
        "chain": [asdict(link) for link in chain.links.values()],
    }


def _sorted_out(given: Sequence[InterviewAnswer], chain: Chain) -> dict[str, list[Any]]:
    yes = [it.person for it in given if it.yes]
    grounded = chain.kept | chain.untraced
    return {
        "knows": [name for name in yes if name in chain.kept],
        "second_hand": [name for name in yes if name in chain.kept and chain.links[name].hops > 1],
        "untraced": [name for name in yes if name in chain.untraced],
        "unfounded": [name for name in yes if name not in grounded],
        "denies": [it.person for it in given if it.yes is False and it.person in grounded],
        "unaware": [it.person for it in given if it.yes is False and it.person not in grounded],
        "missing": [it.person for it in given if it.yes is None],
        "answers": [asdict(it) for it in given],
    }
