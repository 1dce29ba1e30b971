"""What a thought asks of a model: a prompt, and a flat form to fill in."""

from dataclasses import dataclass

Reply = dict[str, str]
"""A filled-in form: one value for each blank, by name."""


@dataclass(frozen=True, slots=True)
class Blank:
    """One line of the form. Its value continues `lead`, with one of `options` or else in free words."""

    name: str
    lead: str
    options: tuple[str, ...] = ()
    length: int = 160  # a loose cap on free words, in characters


@dataclass(frozen=True, slots=True)
class Prompt:
    """`instructions` and `examples` are the same for everyone, so that a model can cache them."""

    instructions: str
    text: str
    blanks: tuple[Blank, ...]
    examples: tuple[tuple[str, str], ...] = ()  # (text, the form filled in)
    creative: bool = True  # False asks for the likeliest reply, whatever the temperature
