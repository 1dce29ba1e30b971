"""The check before a run on a remote model: what it may cost, and whether the model answers."""

from datetime import datetime
from typing import TYPE_CHECKING

import typer

from townsfolk.cli.money import calls_for, estimate
from townsfolk.store.runfile import RunFile

if TYPE_CHECKING:
    from townsfolk.models.interface import LanguageModel


async def check(model: "LanguageModel", file: RunFile | None = None, end: datetime = datetime.min) -> None:
    """With no run, there is no cost to estimate."""
    if model.name.startswith("local:"):  # the SDKs take a second to import
        return
    from townsfolk.models.budget import FREE
    from townsfolk.models.remote.model import RemoteModel
    from townsfolk.thinking.replies import read_reply

    if isinstance(model, RemoteModel):
        if file and model.price != FREE:
            people, clock, start = len(file.fact("town")["people"]), file.moment("clock"), file.moment("start")
            typer.echo(estimate(calls_for(people, end - max(clock, start), new=clock < start), model.price), err=True)
        typer.echo(f"{model.name} answers in {await model.check(read_reply)} mode.", err=True)
