"""`new`, `check` and `schema`."""

from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def check(town: Annotated[str, typer.Argument(metavar="TOWN", help="A town file.")]) -> None:
    """List every mistake in a town file, with its line. No model is called."""
    from townsfolk.towns.layout import bed_of, lay_out
    from townsfolk.towns.load import read_checked
    from townsfolk.towns.schema import Town

    loaded = read_checked(town, Town, strict=True)
    bed_of(loaded, map := lay_out(loaded))
    people, places = _count(len(loaded.people), "person", "people"), _count(len(map.places), "place", "places")
    typer.echo(f"{loaded.name} is ready to run: {people} and {places}, from {loaded.start:%a %Y-%m-%d %H:%M}.")


@app.command()
def schema() -> None:
    """Print the town file's JSON Schema, for an editor to complete and check keys."""
    from townsfolk.towns.json_schema import json_schema

    typer.echo(json_schema(), nl=False)


def _count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"
