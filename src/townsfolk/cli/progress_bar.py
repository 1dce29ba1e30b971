"""Long work at the command line: its progress, on standard error, and what to say if it stops."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Self

import typer

from townsfolk.errors import Paused

QUIET = 20  # seconds between the lines of a log, which has no bar
SAME_COMMAND = "The same command goes on from here."


class ProgressBar:
    def __init__(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn, TextColumn

        self.console = Console(stderr=True, highlight=False)
        columns = SpinnerColumn(), BarColumn(20), TaskProgressColumn(), TextColumn("{task.description}", markup=False)
        self._bar = Progress(*columns, console=self.console, transient=True, refresh_per_second=2)
        self._task = self._bar.add_task("", total=1)
        self._began, self._logged = monotonic(), -float(QUIET)

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.stop()

    def show(self, text: str, done: float, milestone: bool = False) -> None:
        """`done` is a share. A milestone is always printed."""
        self._bar.update(self._task, description=text, completed=done)
        if milestone or (not self.console.is_terminal and monotonic() > self._logged + QUIET):
            self._logged = monotonic()
            self.console.print(f"[{done:.0%}] {text}", markup=False, soft_wrap=True)

    def time_left(self, done: float) -> str:
        """To end a line with. The time until work first advances is left out."""
        self._began = self._began if done else monotonic()
        return f", about {duration((monotonic() - self._began) * (1 - done) / done)} left" if 0.02 < done < 1 else ""


def duration(seconds: float) -> str:
    return f"{max(seconds / 60, 1):.0f} min" if seconds < 5400 else f"{seconds / 3600:,.1f} h"


@contextmanager
def counted() -> Iterator[Callable[[str, int, int], None]]:
    """For work that tells what it is doing, and how many of how many are done."""
    with ProgressBar() as bar:
        yield lambda label, done, total: bar.show(f"{label}: {done:,} of {total:,}", done / (total or 1))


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
