"""Time as the page has it: whole seconds since midnight on the day that the town starts."""

from datetime import datetime, time

from townsfolk.clock import SECOND
from townsfolk.store.runfile import RunFile


class PageClock:
    def __init__(self, run: RunFile) -> None:
        self.midnight = datetime.combine(run.moment("start"), time.min)

    def seconds(self, moment: datetime | str) -> int:
        return ((datetime.fromisoformat(moment) if isinstance(moment, str) else moment) - self.midnight) // SECOND

    def moment(self, seconds: float) -> datetime:
        return self.midnight + int(seconds) * SECOND
