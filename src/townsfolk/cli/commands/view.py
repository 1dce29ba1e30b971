"""`view` and `demo`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli.choosing import ModelChoice, calls_a_model
from townsfolk.cli.viewer import Host, NoBrowser, Port, listen, show, standing
from townsfolk.clock import DAY
from townsfolk.store.runfile import RunFile

app = typer.Typer()


@app.command()
@calls_a_model
def demo(
    choice: ModelChoice,
    out: Annotated[Path | None, typer.Option(help="Where to keep the run. In your data folder by default.")] = None,
    port: Port = None,
    host: Host = None,
    no_browser: NoBrowser = False,
) -> None:
    """Open a recorded town in the browser, and carry it on live once the model is ready."""
    server = listen(host, port)
    with _copy_of_recording(out) as (path, clock):
        typer.echo(f"Your copy of the town is saved as it goes, in {path}", err=True)
        show(server, path, choice, not no_browser, until=clock + DAY)


@app.command()
@calls_a_model
def view(
    choice: ModelChoice,
    run: Annotated[Path | None, typer.Argument(metavar="[RUN]", help="The bundled recording by default.")] = None,
    port: Port = None,
    host: Host = None,
    no_browser: NoBrowser = False,
) -> None:
    """Watch a run in the browser. A model is loaded only if you step in, or set it going."""
    from townsfolk.engine.loading import map_of

    if run:
        with RunFile(run) as file, file.snapshot():
            map_of(file)  # a bad file is refused here, rather than in the browser
        show(listen(host, port), run, choice, not no_browser)
    else:
        with _copy_of_recording(None) as (path, _):
            show(listen(host, port), path, choice, not no_browser)


@contextmanager
def _copy_of_recording(out: Path | None) -> Iterator[tuple[Path, datetime]]:
    """A copy and its clock. Unless the user named it, it is kept only if something happens in it."""
    from platformdirs import user_data_path

    from townsfolk.web.recording import unpack
    from townsfolk.web.viewer.viewed_run import free_path

    path = out or free_path(user_data_path("townsfolk", appauthor=False, ensure_exists=True) / "demo.db")
    unpack(path)
    before = standing(path)
    try:
        yield path, before[0]
    finally:
        if not out and standing(path) == before:
            path.unlink()
