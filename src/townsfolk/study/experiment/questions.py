"""The questions of a survey: free, a choice, or a scale."""

import re
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from townsfolk.study.experiment.scales import MOST_POINTS, labels_for, values_for
from townsfolk.towns.entries.events import Said
from townsfolk.towns.reading.entry import FileEntry, Mistake, refuse
from townsfolk.towns.reading.fields import Moment, Words
from townsfolk.world.names import fold

Options = Annotated[Words, Field(max_length=20)]
Times = Annotated[list[Moment], BeforeValidator(lambda at: at if isinstance(at, list) else [at]), Field(max_length=200)]


class SurveyQuestion(FileEntry):
    synonyms: ClassVar = {"options": "choices", "choice": "choices", "ask": "question", "text": "question"}

    question: Said
    at: Times = Field(default_factory=list)  # never empty in a Study
    choices: Options | None = None
    scale: tuple[int, int] | None = None
    labels: Options | None = None  # never None with a scale

    @property
    def kind(self) -> Literal["free", "choice", "scale"]:
        return "scale" if self.scale else "choice" if self.choices else "free"

    @property
    def points(self) -> dict[str, float]:
        """A scale's labels with their numbers."""
        if not (self.scale and self.labels):
            return {}
        return dict(zip(self.labels, values_for(*self.scale, len(self.labels)), strict=True))

    @field_validator("scale", mode="before")
    @classmethod
    def _ends(cls, scale: object) -> object:
        typed = ", ".join(map(str, scale)) if isinstance(scale, list) else str(scale)
        if not (ends := re.fullmatch(r"(-?\d{1,6}) ?(?:,|to|[-\u2013]) ?(-?\d{1,6})", typed.strip())):
            raise ValueError("Give its two ends, like [1, 5]. Words for its points go under 'labels'.")
        if int(ends[1]) >= int(ends[2]):
            raise ValueError("Give its lower end first, like [1, 5].")
        return ends.groups()

    @field_validator("choices", "labels")
    @classmethod
    def _distinct(cls, options: list[str]) -> list[str]:
        if len({fold(option) for option in options} - {""}) < max(len(options), 2):
            raise ValueError("List at least two, all different.")
        return options

    @model_validator(mode="after")
    def _label(self) -> Self:
        self.at = sorted(set(self.at))
        if self.choices and self.scale:
            refuse([Mistake(("scale",), "Give 'choices' or 'scale', not both.")])
        if self.labels and not self.scale:
            self.scale = 1, len(self.labels)
        if self.scale:
            points = self.scale[1] - self.scale[0] + 1
            self.labels = self.labels or labels_for(self.question, points)
            if not self.labels:
                advice = "Add 'labels', one for each point, lowest first, like [very bad, bad, fair, good, very good]."
                refuse([Mistake(("scale",), f"People answer in words, and the usual ones may not fit here. {advice}")])
            elif len(self.labels) != points and not (points > MOST_POINTS and 2 < len(self.labels) < points):
                refuse([Mistake(("labels",), f"Give words for each of the scale's {points} points, lowest first.")])
        return self
