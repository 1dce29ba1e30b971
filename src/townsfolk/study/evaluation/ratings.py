"""From rankings to TrueSkill ratings, Friedman's test and sign tests, and the paper's own tests to compare with."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import combinations, permutations
from random import Random
from statistics import fmean
from typing import Any

import numpy as np
from scipy.stats import binomtest, friedmanchisquare, kruskal, rankdata

from townsfolk.errors import BadInput
from townsfolk.study.evaluation.run_log import CONDITIONS
from townsfolk.study.evaluation.sheet import Ranking
from townsfolk.study.statistics import holm

try:
    from scikit_posthocs import posthoc_dunn
    from trueskillthroughtime import History
except ImportError:
    raise BadInput("Rating rankings needs more libraries: pip install 'townsfolk[ranking]'") from None

TRUESKILL = {"mu": 25, "sigma": 25 / 3, "beta": 25 / 6, "p_draw": 0.1}  # its usual scale
FAR = 1.5  # in mean rank
SWEEPS = 6  # through all the rankings. The differences settle in about three


def rate(rankings: Sequence[Ranking], items: Sequence[str] = ()) -> dict[str, Any]:
    """`items` names the question of each ranking. Without it, each is of its own."""
    conditions = list(CONDITIONS)
    ranks = rankdata([[ranking[condition] for condition in conditions] for ranking in rankings], axis=1)
    skills = _skills(conditions, ranks.tolist())
    rated = {
        "rankings": len(rankings),
        "conditions": {
            condition: {**skills[condition], "mean_rank": float(own.mean())}
            for condition, own in zip(conditions, ranks.T, strict=True)
        },
        **paired_tests(ranks.tolist(), items or range(len(ranks))),
    }
    if ranks.min() == ranks.max():  # nothing but ties, which no test can part
        return {**rated, "kruskal_wallis": None, "dunn_holm": []}
    test, dunn = kruskal(*ranks.T), posthoc_dunn(ranks.T.tolist(), p_adjust="holm").to_numpy()
    return {
        **rated,
        "kruskal_wallis": {"h": float(test.statistic), "df": len(conditions) - 1, "p": float(test.pvalue)},
        "dunn_holm": [
            {"between": [conditions[a], conditions[b]], "p": float(dunn[a, b])}
            for a, b in combinations(range(len(conditions)), 2)
        ],
    }


def paired_tests(ranks: list[list[float]], items: Sequence[Hashable]) -> dict[str, Any]:
    """The ranks of one question depend on each other, and so do its raters. So each question counts once."""
    rows = defaultdict(list)
    for item, row in zip(items, ranks, strict=True):
        rows[item].append(row)
    means = np.array([np.mean(own, axis=0) for own in rows.values()])
    if not np.ptp(means, axis=1).any():
        return {"friedman": None, "sign_holm": []}
    test, columns = friedmanchisquare(*means.T), dict(zip(CONDITIONS, means.T, strict=True))
    wins = {(a, b): int((columns[a] < columns[b]).sum()) for a, b in permutations(columns, 2)}
    pairs = [{"between": [a, b], "wins": [wins[a, b], wins[b, a]]} for a, b in combinations(columns, 2)]
    ps = [binomtest(wins[a, b], n).pvalue if (n := wins[a, b] + wins[b, a]) else 1 for a, b in combinations(columns, 2)]
    return {
        "friedman": {"chi2": float(test.statistic), "df": len(columns) - 1, "n": len(means), "p": float(test.pvalue)},
        "sign_holm": [pair | {"p": float(p)} for pair, p in zip(pairs, holm(ps), strict=True)],
    }


def _skills(conditions: list[str], ranks: list[list[float]]) -> dict[str, dict[str, float]]:
    """All rankings count as made at one moment, so their order does not matter.

    TrueSkill favours the later of two who tie, so every other game lists them backwards, unless they are so far apart
    that the library would lose all precision. Rankings fix only the differences, and with ties the library lets the
    common level drift, so that is put back at the prior's.
    """
    means, games = dict(zip(conditions, map(fmean, zip(*ranks, strict=True)), strict=True)), []
    for n, row in enumerate(sorted(ranks)):
        game = sorted(zip(conditions, row, strict=True), key=lambda entry: means[entry[0]])
        upset = any(rank == other and means[b] - means[a] > FAR for (a, rank), (b, other) in combinations(game, 2))
        games.append(game[::-1] if n % 2 and not upset else game)
    Random(0).shuffle(games)
    teams, results = [[[name] for name, _ in game] for game in games], [[-rank for _, rank in game] for game in games]
    (moment,) = History(teams, results, [1] * len(games), gamma=0, **TRUESKILL).batches
    moment.convergence(iterations=SWEEPS)
    skills = moment.posteriors()
    drift = fmean(skill.mu for skill in skills.values()) - TRUESKILL["mu"]
    return {name: {"mu": skill.mu - drift, "sigma": skill.sigma} for name, skill in skills.items()}
