"""What a run shows as it goes: game time, progress, time left, calls, and the town's talk."""

from datetime import datetime, timedelta
from time import monotonic
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn, TextColumn
from rich.text import Text

from townsfolk.clock import HOUR
from townsfolk.engine.engine import Engine
from townsfolk.engine.records import Action
from townsfolk.mind.dialogue.conversation import Utterance
from townsfolk.mind.planning.planner import USUAL_SLEEP
from townsfolk.records import Record
from townsfolk.text.names import first_name

COLOURS = ("cyan", "green", "magenta", "blue")  # to tell apart conversations that run at once


class RunDisplay:
    def __init__(self, engine: Engine, end: datetime) -> None:
        self._engine, self._end = engine, end
        self._start = max(engine.clock, engine.state.town.start)
        self._console = Console(stderr=True, highlight=False)
        self._bar = Progress(
            SpinnerColumn(),
            TextColumn("{task.description}"),
            BarColumn(bar_width=20),
            TaskProgressColumn(),
            TextColumn("{task.fields[detail]}"),
            console=self._console,
            transient=True,
            refresh_per_second=2,
        )
        self._task = self._bar.add_task("People are planning their day", total=1, detail="")
        self._began: float | None = None
        self._updated = 0.0
        self._next_hour = self._start
        self._conversation = 0

    def __enter__(self) -> Self:
        self._bar.start()
        if not self._console.is_terminal:
            self._console.print(f"Running {self._engine.state.town.name} until {self._end}.", markup=False)
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.stop()

    def show(self, now: datetime, records: list[Record]) -> None:
        for record in records:
            if isinstance(record, Utterance):
                self._say(record)
            elif isinstance(record, Action) and record.motive == "reaction" and record.doing == "act":
                self._print(Text(f"{now:%H:%M} {record.person} is {record.text}", "yellow"))
        calls = f"{self._engine.ledger.calls} calls"
        if now < self._start:
            self._bar.update(self._task, detail=calls)
        elif now >= self._next_hour or monotonic() > self._updated + 0.5:
            self._updated, self._began = monotonic(), self._began or monotonic()
            done = self._waking_hours(now) / (self._waking_hours(self._end) or 1)
            left = timedelta(seconds=round((monotonic() - self._began) * (1 - done) / done)) if done > 0.01 else None
            detail = calls + (f", about {left} left" if left else "")
            self._bar.update(self._task, description=f"{now:%a %H:%M}", completed=done, detail=detail)
            if now >= self._next_hour:
                self._next_hour = now.replace(minute=0, second=0) + HOUR
                if not self._console.is_terminal:  # a log has no bar
                    self._print(Text(f"[{now:%a %H:%M}] {done:.0%}, {detail}"))

    def _waking_hours(self, until: datetime) -> float:
        """Nights cost next to nothing, so progress is measured in the time that people are up."""
        sleeps = [mind.habits.sleep or USUAL_SLEEP for mind in list(self._engine.state.minds.values())[:25]]
        asleep = sum((end - start) / HOUR for sleep in sleeps for start, end in sleep.spans(self._start, until))
        return (until - self._start) / HOUR - 0.95 * asleep / len(sleeps)

    def _say(self, line: Utterance) -> None:
        if line.conversation > self._conversation:
            self._conversation = line.conversation
            where = f"at {line.place}" if line.place else "in the street"
            self._print(Text(f"{line.time:%H:%M} {line.person} stops {line.to} {where}", "dim"))
        who = f"{first_name(line.person)} to {first_name(line.to)}: "
        self._print(Text.assemble("  ", (who, COLOURS[line.conversation % len(COLOURS)]), line.text))

    def _print(self, text: Text) -> None:
        self._console.print(text, soft_wrap=not self._console.is_terminal)
