"""`run` and `resume`."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from townsfolk.cli.options import Concurrency, For, Model, Run, Until, read_end
from townsfolk.errors import BadInput
from townsfolk.store.runfile import RunFile, check_free

if TYPE_CHECKING:
    from townsfolk.mind.settings import Settings
    from townsfolk.models.interface import LanguageModel

app = typer.Typer()
MIND = "Settings of the minds"


@app.command()
def run(
    town: Annotated[str, typer.Argument(metavar="TOWN", help="A town file, or pennywick or harrowmere.")],
    out: Annotated[Path, typer.Option(help="The run file to make.")],
    length: For = None,
    until: Until = None,
    seed: Annotated[int, typer.Option(help="Another seed gives another history.")] = 0,
    model: Model = None,
    concurrency: Concurrency = None,
    without: Annotated[
        list[str] | None, typer.Option(help="Switch off any of reflection,planning,memory.", rich_help_panel=MIND)
    ] = None,
    talk_length: Annotated[
        int | None, typer.Option(help="The most lines in a conversation.", rich_help_panel=MIND)
    ] = None,
    reaction_threshold: Annotated[
        int | None, typer.Option(help="The importance of a sight that prompts a reaction.", rich_help_panel=MIND)
    ] = None,
    reflection_threshold: Annotated[
        int | None, typer.Option(help="The summed importance that prompts a reflection.", rich_help_panel=MIND)
    ] = None,
    temperature: Annotated[
        float | None, typer.Option(help="How freely the model plans and speaks.", rich_help_panel=MIND)
    ] = None,
    recall: Annotated[
        str | None, typer.Option(help="default, or paper for the paper's exact score.", rich_help_panel=MIND)
    ] = None,
) -> None:
    """Start a town and run it."""
    from townsfolk.engine.saved import create
    from townsfolk.models.catalog import open_embedder, open_model
    from townsfolk.towns.load import load_town

    check_free(out)
    loaded = load_town(town)
    if (end := read_end(length, until, loaded.start)) is None:
        raise BadInput("Say how long to run: --for 6h, or --until 17:00.")
    settings = _settings(
        without=sorted({name.strip().lower() for names in without or () for name in names.split(",")} - {""}),
        talk_length=talk_length,
        reaction_threshold=reaction_threshold,
        reflection_threshold=reflection_threshold,
        temperature=temperature,
        recall=recall,
    )
    opened = open_model(model)
    with create(out, loaded, end, open_embedder(), settings, seed) as file:
        _go_on(file, end, opened, concurrency)


@app.command()
def resume(
    run: Run, length: For = None, until: Until = None, model: Model = None, concurrency: Concurrency = None
) -> None:
    """Go on with a run: by default, to the end that was last asked for."""
    from townsfolk.models.catalog import open_model

    with RunFile(run) as file:
        clock = max(file.moment("clock"), file.moment("start"))
        end = read_end(length, until, clock) or file.moment("until")
        if end <= clock:
            typer.echo(f"{run} has reached {clock}. To go further, add --for or --until.", err=True)
            return
        file.claim()
        _go_on(file, end, open_model(model or file.last_model()), concurrency)


def _settings(**given: object) -> "Settings":
    from pydantic import ValidationError

    from townsfolk.mind.settings import Settings

    try:
        return Settings.model_validate({name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        option = str(first["loc"][0]).replace("_", "-")
        raise BadInput(f"--{option} cannot be {first['input']!r}. {first['msg']}.") from None


def _go_on(file: RunFile, end: datetime, model: "LanguageModel", concurrency: int | None) -> None:
    import asyncio

    from townsfolk.cli.progress import Display
    from townsfolk.engine.engine import Engine
    from townsfolk.models.catalog import open_embedder

    async def go() -> None:
        try:
            engine = Engine(file, model, open_embedder(), concurrency)
            with Display(engine, end) as display:
                await engine.run(end, display.show)
        finally:
            await model.close()

    try:
        asyncio.run(go())
    except KeyboardInterrupt:
        typer.echo(f"Stopped, with nothing lost. Go on with: townsfolk resume {file.path}", err=True)
        raise typer.Exit(130) from None
    typer.echo(f"{file.fact('town')['name']} ran to {end:%Y-%m-%d %H:%M}, and is saved in {file.path}.")
