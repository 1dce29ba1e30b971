"""The main figures of an evaluation in words, beside the paper's."""

from collections.abc import Iterator, Mapping
from typing import Any

# Park et al., "Generative Agents: Interactive Simulacra of Human Behavior", UIST 2023: 25 people over two days.
PAPER = {
    "gathering": "13 of 25",
    "news": "8 of 25",
    "came": "5 of 12 invited",
    "density": "0.167 to 0.74, by interview",
    "unfounded": "1.3% (6 of 453)",
}
PAPER_RATINGS = {"full": 29.89, "no reflection": 26.88, "no reflection or planning": 25.64, "no memory": 21.21}


def headlines(results: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
    """What was measured, the figure, and the paper's nearest one."""
    count = len(results["people"])
    for name, it in results["measures"].items():
        first, last, far = (len(it[key]) for key in ("knew_at_start", "knows", "second_hand"))
        known = f"{last} of {count}, from {first}; {far} at second hand"
        known += f"; {len(it['without_gate']['knows'])} without the gate" + _missing(it)
        known += " (nothing in the run is about it: check its keywords)" * (not it["heard"] and not it["untraced"])
        yield f"Know of {name}", known, PAPER["gathering" if "gathering" in it else "news"]
        if "gathering" in it:
            came = f"{len(it['came'])} of {len(it['accepted'])} who accepted; {len(it['declined'])} declined"
            came += f"; {len(it['told_in_time'])} told in time"
            yield f"Came to {name}", came + " (it is not over)" * (not it["gathering"]["over"]), PAPER["came"]
        if "belief" in it:
            end = it["belief"][-1]
            yield f"Believe {name}", f"{len(end['believes'])} of {len(end['heard'])} who heard{_missing(end)}", ""
    density, unfounded = results["density"], results["unfounded"]
    yield "Acquaintance density", f"{density['start']:.3f} to {density['end']:.3f}", PAPER["density"]
    for label, key, paper in (("", "with_gate", ""), (", without the gate", "without_gate", PAPER["unfounded"])):
        yield f"Unfounded claims to know{label}", share(unfounded[key]["claims"], unfounded[key]["of"]), paper
    for condition, score in results["interviews"]["right"].items():
        if score["of"]:
            yield f"Right answers, {condition}", share(score["right"], score["of"]), ""


def believability(ratings: Mapping[str, Any]) -> Iterator[str]:
    for judge, it in ratings.items():
        yield f"Believability, {judge}, from {it['rankings']} rankings:"
        for condition, rating in it["conditions"].items():
            yield f"  {condition}: TrueSkill {rating['mu']:.2f}, sigma {rating['sigma']:.2f}"
        if test := it["friedman"]:
            yield "  Friedman's chi-squared({df}) = {chi2:.2f}, p = {p:.3g}, over {n} questions".format(**test)
        for pair in it["sign_holm"]:
            yield "  Sign test, {between[0]} / {between[1]}: {wins[0]} to {wins[1]}, Holm's p = {p:.3g}".format(**pair)


def _missing(poll: Mapping[str, Any]) -> str:
    return f"; {len(poll['missing'])} gave no answer" if poll["missing"] else ""


def share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} ({part} of {whole})" if whole else "none asked"
