"""The manual's pages, and the steps that their fenced blocks ask a reader to take."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```\n", re.DOTALL | re.MULTILINE)


class Step(NamedTuple):
    language: str
    text: str  # a block, or one command of an `sh` block
    section: str  # all that stands under its heading, and that heading


def prose(page):
    return FENCE.sub("", page.read_text("utf-8"))


def steps(page):
    for section in re.split(r"^(?=##+ )", page.read_text("utf-8"), flags=re.MULTILINE):
        for language, block in FENCE.findall(section):
            for text in commands(block) if language == "sh" else [block]:
                yield Step(language, text, section)


def commands(block):
    """Each ends at `&&` or at the end of a line, outside quotes."""
    for command in re.findall(r"""(?:#.*|'[^']*'|"[^"]*"|[^\n&])+""", block.replace("\\\n", " ")):
        if words := shlex.split(command, comments=True):
            yield shlex.join(words)
