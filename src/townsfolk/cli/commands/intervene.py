"""`ask`, `whisper` and `set`."""

import json
from typing import Annotated

import typer

from townsfolk.cli.choosing import ModelChoice, calls_a_model
from townsfolk.cli.model_check import run_and_close
from townsfolk.cli.options import Json, Person, Run, read_time
from townsfolk.store.runfile import RunFile

app = typer.Typer()


@app.command()
@calls_a_model
def ask(
    choice: ModelChoice,
    run: Run,
    name: Person,
    question: str,
    at: Annotated[str | None, typer.Option(help="The game time to ask at. The run's last by default.")] = None,
    role: Annotated[str, typer.Option("--as", help="Who is asking.")] = "an interviewer",
    as_json: Json = False,
) -> None:
    """Interview someone. They keep no memory of it."""
    from townsfolk.engine.interview import interview, prepare_interview
    from townsfolk.models.catalog import reopen_embedder

    with RunFile(run) as file:
        choice.confirm(file)
        clock = file.moment("clock")
        moment = read_time(at, clock) if at else clock
        embedder = reopen_embedder(file.fact("embedder"))
        mind, thought = prepare_interview(file, embedder, name, question, role, moment)
    answer = run_and_close(interview(run, mind, thought, moment, model := choice.open()), model)
    typer.echo(json.dumps({"answer": answer, "memories": thought.evidence}) if as_json else answer)


@app.command()
def whisper(run: Run, name: Person, text: str) -> None:
    """Speak as someone's inner voice. It takes effect when the run goes on."""
    from townsfolk.engine import inputs

    with RunFile(run) as file:
        posted = inputs.submit(file, inputs.WhisperInput(name, text))
    typer.echo(f"{posted.person} will hear it when the run goes on.")


@app.command("set")
def set_state(run: Run, address: Annotated[str, typer.Argument(metavar="PLACE:ROOM:OBJECT")], state: str) -> None:
    """Rewrite an object's state. It takes effect when the run goes on."""
    from townsfolk.engine import inputs

    with RunFile(run) as file:
        posted = inputs.submit(file, inputs.ObjectInput(address, state))
    typer.echo(f"{posted.address} will be {state} when the run goes on.")
