"""Taking a run on to an end, in the terminal."""

import shlex
from datetime import datetime
from typing import TYPE_CHECKING

import typer

from townsfolk.cli.choosing import ModelChoice
from townsfolk.cli.cost import dollars
from townsfolk.cli.model_check import check, run_and_close
from townsfolk.cli.progress_bar import ProgressBar, resumable
from townsfolk.store.runfile import RunFile
from townsfolk.store.stats import notes, work

if TYPE_CHECKING:
    from townsfolk.models.interface import LanguageModel


def run_in_terminal(file: RunFile, end: datetime, model: "LanguageModel", choice: ModelChoice, again: str = "") -> None:
    from townsfolk.cli.run_display import RunDisplay
    from townsfolk.engine.engine import Engine
    from townsfolk.models.catalog import reopen_embedder

    async def go() -> None:
        engine = Engine(file, model, reopen_embedder(file.fact("embedder")), choice.concurrency)
        file.set_fact("until", end)  # so that a run paused by the check resumes to the same end
        await check(model, file, end)
        with ProgressBar() as bar:
            await engine.run(end, RunDisplay(engine, end, bar).show)

    with resumable(again or f"Go on with: townsfolk resume {shlex.quote(str(file.path))} {choice.again()}".strip()):
        run_and_close(go(), model)
    done = work(file)
    typer.echo(f"{file.fact('town')['name']} ran to {end:%Y-%m-%d %H:%M}, and is saved in {file.path}.")
    counts = "{calls:,} calls in all; {repaired:,} replies repaired, {fallbacks:,} left to a default".format(**done)
    typer.echo("\n".join([f"{counts}; cost {dollars(done['cost'])}.", *notes(done)]))
