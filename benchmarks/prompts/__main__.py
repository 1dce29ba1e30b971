"""Score the mind's prompts on model-labelled cases: python benchmarks/prompts [KIND ...]

A case builds a real mind, prompts a thought, and checks the state that results. The score is the
share of cases that pass every check, or for lists the share of items. Every third case is held out of tuning.
"""

import argparse
import asyncio
import json
import time
from pathlib import Path
from typing import Any

from cast import load
from kinds import KINDS, PER_ITEM, SHARED_CASES
from rich.console import Console
from rich.progress import track
from trial import Trial

from townsfolk.mind.memory.embeddings import Embeddings
from townsfolk.models.catalog import open_embedder, open_model
from townsfolk.models.interface import LanguageModel

ROW = "{:<12}{:>6}{:>7}{:>7}{:>7}{:>7}{:>9}  {}"


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"any of: {', '.join(KINDS)}")
    parser.add_argument("--held-out", action="store_true", help="score the third that is kept out of tuning")
    parser.add_argument("--model", metavar="SPEC")
    parser.add_argument("--show", nargs="?", const="failed", choices=("failed", "all"), help="print cases")
    parser.add_argument("--json", type=Path, metavar="FILE", help="save the table")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if unknown := [kind for kind in args.kinds if kind not in KINDS]:
        parser.error(f"unknown kind {unknown[0]!r}: choose from {', '.join(KINDS)}")
    if args.show and args.held_out:
        parser.error("held-out cases are never shown")
    return args


async def run(kind: str, model: LanguageModel, embeddings: Embeddings, args: argparse.Namespace) -> list[Trial]:
    slots = asyncio.Semaphore(model.concurrency)
    trials = [
        Trial(kind, number, case, model, slots, embeddings, args.seed)
        for number, case in enumerate(load(f"cases/{SHARED_CASES.get(kind, kind)}.yaml"), 1)
        if (number % 3 == 0) == args.held_out
    ]
    running = [asyncio.ensure_future(KINDS[kind](trial, trial.case)) for trial in trials]
    console = Console(stderr=True)
    for task in track(running, kind, console=console, transient=True, disable=not console.is_terminal):
        await task
    return trials


def tally(kind: str, trials: list[Trial], seconds: float) -> dict[str, Any]:
    checks = [check for trial in trials for check in trial.checks]
    calls = [call for trial in trials for call in trial.calls]
    marks = [check.passed for check in checks] if kind in PER_ITEM else [not trial.failed for trial in trials]
    by_name: dict[str, list[bool]] = {}
    for check in checks:
        by_name.setdefault(check.name, []).append(check.passed)
    return {
        "kind": kind,
        "cases": len(trials),
        "score": round(sum(marks) / len(marks), 3),
        "calls": len(calls),
        "input_tokens": round(sum(call.input_tokens for call in calls) / (len(calls) or 1)),
        "output_tokens": round(sum(call.output_tokens for call in calls) / (len(calls) or 1)),
        "seconds": round(seconds, 1),
        "checks": {name: (sum(passed), len(passed)) for name, passed in sorted(by_name.items())},
    }


def line(row: dict[str, Any]) -> str:
    *figures, checks = (row | {"score": f"{row['score']:.0%}"}).values()
    return ROW.format(*figures, ", ".join(f"{name} {n}/{of}" for name, (n, of) in checks.items() if n < of))


async def main(args: argparse.Namespace) -> None:
    embeddings, model, rows = Embeddings(open_embedder()), open_model(args.model), []
    print(ROW.format("kind", "cases", "score", "calls", "in", "out", "seconds", "checks short of full marks"))
    try:
        for kind in args.kinds or KINDS:
            started = time.monotonic()
            trials = await run(kind, model, embeddings, args)
            rows.append(tally(kind, trials, time.monotonic() - started))
            for trial in trials:
                if args.show == "all" or (args.show and trial.failed):
                    print(trial)
            print(line(rows[-1]), flush=True)
    finally:
        await model.close()
    if args.json:
        report = {"model": model.name, "revision": model.revision, "held_out": args.held_out, "kinds": rows}
        args.json.write_text(json.dumps(report, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main(options()))
