"""`models prepare`."""

from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli.choosing import ENGINE_HELP
from townsfolk.models.interface import ENGINES

app = typer.Typer(help="The models that run on this machine.", no_args_is_help=True)


@app.command()
def prepare(
    to: Annotated[Path | None, typer.Option(help="A folder to share. Point TOWNSFOLK_MODELS at it.")] = None,
    model: Annotated[
        str | None, typer.Option(help="local:HUB_ID or local:FOLDER. With a remote one, only the embedder is prepared.")
    ] = None,
    engine: Annotated[str | None, typer.Option(help=ENGINE_HELP, metavar="|".join(ENGINES))] = None,
    embedder: Annotated[
        str | None, typer.Option(metavar="HUB_ID|FOLDER", help="An embedder in place of the English one.")
    ] = None,
) -> None:
    """Download and prepare the models now, for use offline."""
    from townsfolk.models import catalog

    typer.echo(catalog.prepare(model, to, embedder, engine))
