"""A directory of many names, in which finding those that a text mentions takes no longer for a larger town."""

from collections import Counter
from collections.abc import Iterable

from townsfolk.text.names import mentions, people_in, pieces, short_forms


class Directory:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(names)
        self._filed: dict[tuple[str, ...], list[int]] = {}
        bearers: Counter[str] = Counter()
        for number, name in enumerate(self._names):
            whole = pieces(name)
            self._filed.setdefault(whole[1:] if whole[:1] == ("the",) else whole, []).append(number)
            for form in short_forms(name):
                bearers[form] += 1
                if bearers[form] <= 2:  # enough to show that it is shared
                    self._filed.setdefault(pieces(form), []).append(number)
        self._lengths = set(map(len, self._filed))

    def mentioned_in(self, text: str) -> list[str]:
        return [name for name in self._shortlist(text) if mentions(text, name)]

    def people_in(self, text: str) -> list[str]:
        return people_in(text, self._shortlist(text))

    def _shortlist(self, text: str) -> list[str]:
        said = pieces(text)
        runs = (said[start : start + length] for length in self._lengths for start in range(len(said) + 1))
        return [self._names[number] for number in sorted({n for run in runs for n in self._filed.get(run, ())})]
