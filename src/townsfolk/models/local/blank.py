"""One blank as a line of plain text: what the model may write after the lead, and what that means."""

import re

from townsfolk.mind.prompt import Blank
from townsfolk.text.letters import STOPS

_SENTENCES = re.compile(rf""".*(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?…]["”')]?(?=\s|$)|.*[{STOPS}]""")


class BlankFormat:
    def __init__(self, blank: Blank) -> None:
        self._options, self._length = tuple(dict.fromkeys(blank.options)), blank.length
        self.lead = blank.lead.rstrip(" ")  # a space belongs to the token after it
        self._quoted = self.lead.endswith("“") or (self.lead.endswith('"') and self.lead.count('"') % 2 == 1)
        self._gap = "" if self._quoted or not self.lead or self.lead.endswith("\n") else " "

    @property
    def most_tokens(self) -> int:
        """Enough for the longest value, were it spelt out a byte at a time."""
        return 2 + max((len(option.encode(errors="replace")) for option in self._options), default=self._length)

    def grammar(self, written: str = "") -> str:
        """In EBNF, for the rest of an option once some is `written`. Free words need only start well."""
        if self._options:
            spelt = (self._gap + option for option in self._options)
            options = " | ".join(_literal(each.removeprefix(written)) for each in spelt if each.startswith(written))
            return rf'root ::= ({options}) [.,"]? [\n]?'
        first = r'[^ \t\r\n<"]' if self._quoted else r"[^ \t\r\n<]"
        return rf"root ::= {_literal(self._gap)} {first} [^\r]*"

    def value(self, written: str, final: bool = False) -> str | None:
        """The blank's value, as soon as what is written settles it. `final` says that no more will come."""
        written = written.removeprefix(self._gap)
        return self._choice(written, final) if self._options else self._words(written, final)

    def allows(self, written: str) -> bool:
        """Whether this is on the way to one of the options, or just past its end."""
        spelt = [self._gap + option for option in self._options]
        return any(each.startswith(written) or re.match(rf"{re.escape(each)}\W", written) for each in spelt)

    def filled(self, value: str) -> str:
        closing = "" if not self._quoted else "”" if self.lead.endswith("“") else '"'
        return f"{self.lead}{self._gap}{value}{closing}\n"

    def _choice(self, written: str, final: bool) -> str | None:
        possible = [option for option in self._options if option.startswith(written)]
        if len(possible) > 1 and not final:
            return None
        passed = [option for option in self._options if written.startswith(option)]
        return min(possible, key=len) if possible else max(passed, key=len, default=self._options[0])

    def _words(self, written: str, final: bool) -> str | None:
        ends = "\n" if not self._quoted else '\n"' if "“" in written else '\n"”'
        words, *rest = re.split(f"[{ends}]", written, maxsplit=1)
        if rest or (final and len(words) <= self._length):
            return words.strip()
        if len(words) <= self._length:
            return None
        whole = _SENTENCES.match(words)
        return (whole[0] if whole else words.rsplit(" ", 1)[0].rstrip(",;:")).strip()


def _literal(text: str) -> str:
    """In the spelling that both engines' grammars share."""
    text = text.encode(errors="replace").decode().replace("\0", "?")
    return '"' + re.sub(r'[\x01-\x1f"\\]', lambda mark: rf"\u{ord(mark[0]):04x}", text) + '"'
