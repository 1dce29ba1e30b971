"""`models prepare`."""

from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli.options import Model

app = typer.Typer(help="The models that run on this machine.", no_args_is_help=True)


@app.command()
def prepare(
    to: Annotated[Path | None, typer.Option(help="A folder to share. Point TOWNSFOLK_MODELS at it.")] = None,
    model: Model = None,
) -> None:
    """Download and prepare the models now, for use offline."""
    from townsfolk.models import catalog

    typer.echo(catalog.prepare(model, to))
