"""`models prepare`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="The models that run on this machine.", no_args_is_help=True)


@app.command()
def prepare(
    to: Annotated[Path | None, typer.Option(help="A folder to share. Point TOWNSFOLK_MODELS at it.")] = None,
    model: Annotated[
        str | None, typer.Option(help="local:HUB_ID or local:FOLDER. With a remote one, only the embedder is prepared.")
    ] = None,
    embedder: Annotated[
        str | None, typer.Option(metavar="HUB_ID|FOLDER", help="An embedder in place of the English one.")
    ] = None,
) -> None:
    """Download and prepare the models now, for use offline."""
    from townsfolk.models import catalog

    typer.echo(catalog.prepare(model, to, embedder))
