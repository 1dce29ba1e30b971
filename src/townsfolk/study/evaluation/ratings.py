"""From rankings to TrueSkill ratings, a Kruskal-Wallis test, and Dunn's tests with Holm's correction."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from scipy.stats import kruskal, rankdata

from townsfolk.errors import BadInput
from townsfolk.study.evaluation.chronicle import CONDITIONS
from townsfolk.study.evaluation.sheet import Ranking

try:
    from scikit_posthocs import posthoc_dunn
    from trueskillthroughtime import History
except ImportError:
    raise BadInput("Rating rankings needs more libraries: pip install 'townsfolk[ranking]'") from None

TRUESKILL = {"mu": 25, "sigma": 25 / 3, "beta": 25 / 6, "p_draw": 0.1}  # its usual scale


def rate(rankings: Sequence[Ranking]) -> dict[str, Any]:
    """All rankings count as made at one moment, so their order does not matter."""
    conditions = list(CONDITIONS)
    ranks = rankdata([[ranking[condition] for condition in conditions] for ranking in rankings], axis=1)
    games = [[[condition] for condition in conditions]] * len(rankings)
    history = History(games, (-ranks).tolist(), [1] * len(rankings), gamma=0, **TRUESKILL)
    history.convergence(verbose=False)
    skills = {condition: curve[-1][1] for condition, curve in history.learning_curves().items()}
    rated = {
        "rankings": len(rankings),
        "conditions": {
            condition: {"mu": skills[condition].mu, "sigma": skills[condition].sigma, "mean_rank": float(own.mean())}
            for condition, own in zip(conditions, ranks.T, strict=True)
        },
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
