"""`new`, `check` and `schema`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli import model_check
from townsfolk.cli.choosing import ModelChoice, calls_a_model
from townsfolk.cli.progress_bar import counted
from townsfolk.errors import BadInput, Paused
from townsfolk.files import write_new

app = typer.Typer()

USUAL_PEOPLE, MOST_PEOPLE = 10, 5_000
LONGEST_DESCRIPTION = 2_000
SCHEMA_FILE = "town.schema.json"


@app.command()
@calls_a_model
def new(
    choice: ModelChoice,
    out: Annotated[Path, typer.Option(help="The town file to make.")],
    description: Annotated[
        str | None, typer.Argument(metavar="[DESCRIPTION]", help='As in "a mountain village of 8 before a wedding".')
    ] = None,
    people: Annotated[
        int | None, typer.Option(help="How many, whatever the description says.", min=1, max=MOST_PEOPLE)
    ] = None,
    seed: Annotated[int, typer.Option(help="Another seed gives another town.", min=0)] = 0,
) -> None:
    """Write a town file: a commented starter, or a whole town from a description."""
    from importlib.resources import files

    from townsfolk.authoring.generate import ordinary_town
    from townsfolk.towns.schema.json_schema import json_schema

    if out.exists() or out.is_symlink():
        raise BadInput(f"{out} already exists. Give --out another name.")
    if not out.parent.is_dir():
        raise BadInput(f"There is no folder {out.parent}. Make it, or give --out another path.")
    if description is not None:
        text = _invent(" ".join(description.split()), people, seed, choice)
    elif people:
        text = ordinary_town(people, seed)
    else:
        text = files("townsfolk.authoring").joinpath("starter.yaml").read_text("utf-8")
    made = {out.with_name(SCHEMA_FILE): json_schema(), out: f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}"}
    write_new({path: text.encode() for path, text in made.items() if path == out or not path.exists()}, out.parent)
    typer.echo(f"Wrote {out}. Read and edit it, then: townsfolk run {shlex.quote(str(out))} --out first.run --for 3h")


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
    from townsfolk.towns.schema.json_schema import json_schema

    typer.echo(json_schema(), nl=False)


def _invent(description: str, people: int | None, seed: int, choice: ModelChoice) -> str:
    from townsfolk.authoring.generate import invent
    from townsfolk.authoring.replies import Asker
    from townsfolk.authoring.size import size_in

    if not 0 < len(description) <= LONGEST_DESCRIPTION or not description.isprintable():
        raise BadInput(f"Describe the town in plain text of 1 to {LONGEST_DESCRIPTION:,} characters.")
    size = people or size_in(description) or USUAL_PEOPLE
    if size > MOST_PEOPLE:
        raise BadInput(f"That describes {size:,} people, and the limit is {MOST_PEOPLE:,}. Give --people.")
    model = choice.open()
    typer.echo(f"Making a town of {_count(size, 'person', 'people')}.", err=True)

    async def go() -> str:
        await model_check.check(model)
        with counted() as show:
            return await invent(description, size, seed, Asker(model, seed, choice.concurrency, show))

    try:
        return f"# Made from: {description}\n{model_check.run_and_close(go(), model)}"
    except Paused as pause:
        raise Paused(f"{pause} No file was written.") from None


def _count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"
