"""Progress through the stages of long work, on standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

QUIET = 20  # seconds between the lines of a log, which has no bar


@contextmanager
def stages() -> Iterator[Callable[[str, int, int], None]]:
    """A function to call with a stage's name, and how much of it is done, of how much."""
    console, last = Console(stderr=True, highlight=False), -float(QUIET)
    columns = TextColumn("{task.description}", markup=False), BarColumn(20), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, refresh_per_second=2) as bar:
        task = bar.add_task("Reading", total=None)

        def show(stage: str, done: int, total: int) -> None:
            nonlocal last
            bar.update(task, description=stage, completed=done, total=total)
            if not console.is_terminal and monotonic() > last + QUIET:
                last = monotonic()
                console.print(f"{stage}: {done} of {total}", markup=False, soft_wrap=True)

        yield show
