"""`run` and `resume`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from townsfolk.cli.choosing import ModelChoice, calls_a_model
from townsfolk.cli.options import EmbedderName, For, Run, Seed, Until, read_end
from townsfolk.cli.terminal_run import run_in_terminal
from townsfolk.cli.viewer import Host, NoBrowser, Port, View, listen, show
from townsfolk.errors import BadInput, Misnamed
from townsfolk.store.files import check_free
from townsfolk.store.runfile import RunFile

if TYPE_CHECKING:
    from townsfolk.mind.settings import Settings

app = typer.Typer()
MIND = "Settings of the minds"


@app.command()
@calls_a_model
def run(
    choice: ModelChoice,
    town: Annotated[str, typer.Argument(metavar="TOWN", help="A town file, or pennywick or harrowmere.")],
    out: Annotated[Path, typer.Option(help="The run file to make.")],
    length: For = None,
    until: Until = None,
    seed: Seed = 0,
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
    embedder: EmbedderName = None,
    view: View = False,
    port: Port = None,
    host: Host = None,
    no_browser: NoBrowser = False,
) -> None:
    """Start a town and run it."""
    from townsfolk.engine.loading import create
    from townsfolk.models.catalog import open_embedder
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
    server = listen(host, port) if view else None
    chosen, model = open_embedder(embedder, loaded.language), choice.open()
    if server:
        create(out, loaded, end, chosen, settings, seed).close()
        show(server, out, choice, not no_browser, end, model)
        return
    try:
        with create(out, loaded, end, chosen, settings, seed) as file:
            run_in_terminal(file, end, model, choice)
    except Misnamed:
        out.unlink()  # it is ours and empty, and the corrected command will want its name
        raise


@app.command()
@calls_a_model
def resume(
    choice: ModelChoice,
    run: Run,
    length: For = None,
    until: Until = None,
    view: View = False,
    port: Port = None,
    host: Host = None,
    no_browser: NoBrowser = False,
) -> None:
    """Go on with a run: by default, to the end that was last asked for."""
    with RunFile(run) as file:
        clock, start = file.moment("clock"), file.moment("start")
        end = read_end(length, until, max(clock, start)) or file.moment("until")
        if end <= max(clock, start):
            typer.echo(f"{run} has reached {max(clock, start)}. To go further, add --for or --until.", err=True)
            return
        choice.confirm(file)
        file.claim()
        server = listen(host, port) if view else None
        model = choice.open()
        if file.last_model() not in (None, model.name):
            typer.echo(f"Changing the model from {file.last_model()!r} to {model.name!r}.", err=True)
        if not server:
            run_in_terminal(file, end, model, choice)
            return
    show(server, run, choice, not no_browser, end, model)


def _settings(**given: object) -> "Settings":
    from pydantic import ValidationError

    from townsfolk.mind.settings import Settings

    try:
        return Settings.model_validate({name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        option = str(first["loc"][0]).replace("_", "-")
        raise BadInput(f"--{option} cannot be {first['input']!r}. {first['msg']}.") from None
