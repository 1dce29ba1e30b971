"""What the parts of the speed benchmark share: the bench that they work on, and the figures that they give."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter


@dataclass(frozen=True)
class Bench:
    folder: Path  # for files that are slow to make, and worth keeping from one benchmark to the next
    run: Path  # Harrowmere for two days on the embedded model. The part `town` makes it, if it is not there.

    def made_run(self) -> Path:
        if not self.run.exists():
            raise SystemExit(f"This part needs the two-day run, {self.run}. Run the part `town` first, or give --run.")
        return self.run


@dataclass(frozen=True)
class Figure:
    name: str
    value: float | str
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        if isinstance(self.value, str):
            return True
        return (self.at_most is None or self.value <= self.at_most) and self.value >= (self.at_least or self.value)

    def __str__(self) -> str:
        value = self.value
        if not isinstance(value, str):
            value = f"{value:,.0f}" if value >= 100 or isinstance(value, int) else f"{value:.3g}"
        bounds = (("at most", self.at_most), ("at least", self.at_least))
        goal = ", ".join(f"{words} {bound:,g}" for words, bound in bounds if bound is not None)
        return f"{self.name:76}{value:>10} {self.unit:9}{goal}{'' if self.met else '  MISSED'}".rstrip()


@dataclass
class Lap:
    seconds: float = 0


@contextmanager
def timed() -> Iterator[Lap]:
    """`with timed() as lap: ...`, and then `lap.seconds` is the wall time."""
    lap, began = Lap(), perf_counter()
    yield lap
    lap.seconds = perf_counter() - began
