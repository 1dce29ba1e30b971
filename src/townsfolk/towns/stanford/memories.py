"""A Stanford memory stream as old memories: without idle sights and repeats, and with every citation sound."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from statistics import mode

from townsfolk.clock import HOUR
from townsfolk.mind.memory.stream import Kind
from townsfolk.towns.entries.past import OldMemory
from townsfolk.towns.stanford.files import Node

LATELY = 3 * HOUR  # a sight or a line within this of the same one is a repeat, as in a run
LINE_IMPORTANCE = 3
IDLE_SHARE = 0.2  # of all sights. In the paper's saved simulation it is 0.6, and the next state has 0.1

_IDLE = re.compile(r"\bis idle\W*$")  # as the paper's code words it

Doing = tuple[str, str]  # a sight's predicate and object


def idle_states(nodes: Iterable[Node], people: Iterable[str]) -> set[Doing]:
    """How "is idle" is put, in any language: it is seen often, of several things, and is of least importance."""
    sights, names = defaultdict(list), tuple(people)
    for node in nodes:
        if node.type == "event":
            sights[node.predicate, node.object].append(node)
    often = IDLE_SHARE * sum(map(len, sights.values()))
    return {
        doing
        for doing, seen in sights.items()
        if any(doing) and len(seen) >= often and mode(str(node.poignancy) for node in seen) == "1"
        if len({node.description for node in seen if not node.description.startswith(names)}) > 1
    }


class ImportedMemories:
    def __init__(self, name: str, nodes: dict[str, Node], start: datetime, idle: set[Doing]) -> None:
        self.memories: list[OldMemory] = []
        self.counts: Counter[str] = Counter()
        self._name, self._idle = name, idle
        self._latest: dict[str, OldMemory] = {}  # by text
        self._ids: dict[str, int] = {}  # a node, to the memory that stands for it
        for key, node in sorted(nodes.items(), key=lambda pair: (pair[1].created, pair[1].node_count)):
            self._add(key, node.model_copy(update={"created": min(node.created, start).replace(second=0)}))

    def _add(self, key: str, node: Node) -> None:
        text, kind = " ".join(node.description.replace("<fill in>", "").split()), _kind(node)
        self.counts["read"] += 1
        if not text or _IDLE.search(text) or (node.type == "event" and (node.predicate, node.object) in self._idle):
            self.counts["idle"] += 1
            return
        talk = re.sub(r"^(?:.*? is )?(?=conversing about )", lambda _: f"{self._name} was ", text)
        text = talk if node.type == "chat" else text
        if earlier := self._repeated(text, kind, node) or self._repeated(talk, kind, node):  # or a sight of that talk
            self.counts["repeats"] += 1
            self._ids[key] = earlier  # so that what cites the repeat cites the first
            return
        filling = [node.filling] if isinstance(node.filling, str) else node.filling or []
        cited = [item for item in filling if isinstance(item, str)]
        sources = [self._ids[id] for id in cited if id in self._ids]
        self.counts.update({"citations": len(set(sources)), "lost citations": len(cited) - len(sources)})
        lines = [item for item in filling if isinstance(item, tuple)]
        speakers = list(dict.fromkeys([*(speaker for speaker, _ in lines), self._name])) if lines else []
        company = [name for name in speakers if name != self._name]
        for speaker, words in lines:
            to = " and ".join(name for name in speakers if name != speaker) or "someone"
            line = f'{speaker} said to {to}: "{" ".join(words.split())}"'
            if not (said := self._repeated(line, kind, node)):
                said = self._keep(node, kind, line, LINE_IMPORTANCE, [], company)
                self.counts["lines"] += 1
            sources.append(said)
        importance = min(max(int(node.poignancy), 1), 10) if str(node.poignancy).isdecimal() else None
        self._ids[key] = self._keep(node, kind, text, importance, list(dict.fromkeys(sources)), company)
        self.counts["kept"] += 1

    def _repeated(self, text: str, kind: Kind, node: Node) -> int | None:
        earlier = self._latest.get(text)
        timeless = kind in ("seed", "reflection")
        return earlier.id if earlier and (timeless or node.created - earlier.time <= LATELY) else None

    def _keep(
        self, node: Node, kind: Kind, text: str, importance: int | None, sources: list[int], company: list[str]
    ) -> int:
        id = len(self.memories) + 1
        self._latest[text] = memory = OldMemory.model_construct(
            id=id, time=node.created, kind=kind, text=text, importance=importance, sources=sources, company=company
        )
        self.memories.append(memory)
        return id


def _kind(node: Node) -> Kind:
    """A thought that rests on nothing was loaded from a history file, unless it is a day's plan, with one keyword."""
    if node.type != "thought":
        return "conversation" if node.type == "chat" else "observation"
    day_plan = node.filling is None and len(node.keywords or ()) == 1
    if day_plan or re.match(r"This is .*'s plan for|For .*'s planning", node.description):
        return "plan"
    return "seed" if node.filling is None else "reflection"
