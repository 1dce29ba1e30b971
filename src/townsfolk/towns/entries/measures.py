"""What `evaluate` measures in a run. None of it ever reaches a mind."""

from typing import Self

from pydantic import Field, model_validator

from townsfolk.towns.reading.entry import FileEntry
from townsfolk.towns.reading.fields import Moment, Name, Text, Words


class Gathering(FileEntry):
    place: Name
    start: Moment
    end: Moment

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.end <= self.start:
            raise ValueError("The gathering must end after it starts.")
        return self


class Measure(FileEntry):
    name: Name
    question: Text
    keywords: Words = Field(default_factory=list)  # any of which shows that a text is about it
    gathering: Gathering | None = None
    claim: Text | None = None  # a disputed statement, whose believers are followed over time
