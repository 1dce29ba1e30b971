"""A study's three files: the tidy table, the figures as JSON, and the report."""

import json
from dataclasses import asdict
from pathlib import Path
from statistics import fmean
from typing import Any

from matplotlib.figure import Figure

from townsfolk.files import whole_files
from townsfolk.store.formats import csv
from townsfolk.study.experiment.folder import REPORT, SUMMARY, TABLE
from townsfolk.study.experiment.results import COLUMNS, Outcome, Results
from townsfolk.study.experiment.survey import Poll
from townsfolk.study.page import picture, plotting, write_page

QUOTED = 8  # free answers shown for each arm and time


def write_results(results: Results, source: str, folder: Path) -> dict[str, Any]:
    """Returns the summary."""
    study = results.study
    summary = {
        "name": study.name or f"A study of {study.conditions[0].town.name}",
        "version": next(iter(results.arms.values()))[0].version,
        "seeds": study.seeds,
        "start": study.conditions[0].town.start.isoformat(),
        "end": study.end.isoformat(),
        "arms": {arm: results.describe(arm) for arm in results.arms},
        "scales": {question.question: question.points for question in study.survey if question.scale},
        "effects": list(map(asdict, results.effects)),
        "study_file": source,
    }
    sections = [_section(results, outcome) for outcome in results.outcomes]
    quotes = [
        (poll, {arm: runs[0].answers(poll)[:QUOTED] for arm, runs in results.arms.items()})
        for poll in results.polls
        if poll.question.kind == "free"
    ]
    tested = sum(effect.p is not None for effect in results.effects)
    with whole_files(folder) as place:
        csv.write(place / TABLE, COLUMNS, results.rows())
        (place / SUMMARY).write_text(json.dumps(summary, indent=2, ensure_ascii=False), encoding="utf-8")
        write_page(place / REPORT, "study.html", **summary, sections=sections, quotes=quotes, tested=tested)
    return summary


def headlines(summary: dict[str, Any]) -> list[str]:
    """The main findings, in words."""
    lines = [
        "{0}: {fallbacks:,} of {thoughts:,} thoughts fell back; {missing:,} of {answers:,} answers missing.".format(
            arm, **about
        )
        for arm, about in summary["arms"].items()
    ]
    heading = None
    for effect in summary["effects"]:
        if heading != (heading := effect["question"] + (f" [{effect['option']}]" if effect["option"] else "")):
            lines.append(heading)
        found = "no answers" if effect["difference"] is None else f"{effect['difference']:+.2f}"
        if effect["low"] is not None:
            found += ", 95% interval {low:+.2f} to {high:+.2f}".format(**effect)
        if effect["p_holm"] is not None:
            found += f", Holm's p {effect['p_holm']:.3g}"
        pairs = "still one history" if effect["shared"] else f"pairs: {len(effect['differences'])}"
        time = effect["time"][:16].replace("T", " ")
        lines.append(f"  {time} {effect['arm']} - {effect['against']}: {found} ({pairs})")
    return lines


def _section(results: Results, outcome: Outcome) -> dict[str, Any]:
    question = outcome.question
    cells = [
        {
            "arm": arm,
            "time": at.isoformat(),
            "scores": [score for score in results.scores(outcome, arm, at).values() if score is not None],
            "missing": sum(answer.answer is None for run in runs for answer in run.answers(Poll(question, at))),
        }
        for at in question.at
        for arm, runs in results.arms.items()
    ]
    effects = [it for it in results.effects if (it.question, it.option) == (question.question, outcome.option)]
    return {"outcome": outcome, "cells": cells, "effects": effects, "plot": _plot(results, outcome)}


@plotting
def _plot(results: Results, outcome: Outcome) -> str:
    """Each run as a dot, and each arm's mean as a line."""
    times, figure = outcome.question.at, Figure(figsize=(7, 3))
    axes, lines = figure.subplots(), []
    for i, arm in enumerate(results.arms):
        offset = 0.3 * ((i + 0.5) / len(results.arms) - 0.5)
        waves = [[s for s in results.scores(outcome, arm, at).values() if s is not None] for at in times]
        dots = [(x + offset, score) for x, scores in enumerate(waves) for score in scores]
        means = [fmean(scores) if scores else float("nan") for scores in waves]
        axes.plot([x for x, _ in dots], [y for _, y in dots], ".", color=f"C{i}", alpha=0.4)
        lines += axes.plot([x + offset for x in range(len(times))], means, marker="osD^v"[i % 5], color=f"C{i}")
    low, high = outcome.question.scale or (0, 1)
    margin, step = (high - low) / 20, len(times) // 8 + 1
    axes.set(xlim=(-0.5, len(times) - 0.5), ylim=(low - margin, high + margin))
    axes.set_ylabel("share" if outcome.option else "mean")
    axes.set_xticks(range(0, len(times), step), [at.strftime("%m-%d\n%H:%M") for at in times[::step]])
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(lines, list(results.arms), frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    return picture(figure)
