"""How far this process has got with fetching or preparing a model, for whoever shows it."""

from dataclasses import dataclass


@dataclass
class Progress:
    doing: str = ""
    done: float | None = None  # from 0 to 1, where known


now = Progress()


def report(doing: str = "", done: float | None = None) -> None:
    now.doing, now.done = doing, done
