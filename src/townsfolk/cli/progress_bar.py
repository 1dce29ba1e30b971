"""Long work at the command line: its progress, on standard error, and what to say if it stops."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Protocol

import typer

from townsfolk.errors import Paused

QUIET = 20  # seconds between the lines of a log, which has no bar
SAME_COMMAND = "The same command goes on from here."


class Show(Protocol):
    def __call__(self, text: str, done: float, milestone: bool = False) -> None:
        """`done` is a share. A milestone is always printed."""


@contextmanager
def progress_bar() -> Iterator[Show]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    console, last = Console(stderr=True, highlight=False), -float(QUIET)
    columns = BarColumn(20), TaskProgressColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=console, transient=True, refresh_per_second=2) as bar:
        task = bar.add_task("", total=1)

        def show(text: str, done: float, milestone: bool = False) -> None:
            nonlocal last
            bar.update(task, description=text, completed=done)
            if milestone or (not console.is_terminal and monotonic() > last + QUIET):
                last = monotonic()
                console.print(f"[{done:.0%}] {text}", markup=False, soft_wrap=True)

        yield show


@contextmanager
def counted() -> Iterator[Callable[[str, int, int], None]]:
    """For work that tells what it is doing, and how many of how many are done."""
    with progress_bar() as show:
        yield lambda label, done, total: show(f"{label}: {done:,} of {total:,}", done / (total or 1))


@contextmanager
def resumable(again: str = SAME_COMMAND) -> Iterator[None]:
    """On Ctrl-C or a pause, say how to go on."""
    try:
        yield
    except KeyboardInterrupt:
        typer.echo(f"Stopped, with nothing lost. {again}", err=True)
        raise typer.Exit(130) from None
    except Paused as pause:
        raise Paused(f"{pause} {again}") from None
