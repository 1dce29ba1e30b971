"""A Stanford memory stream as old memories: without idle sights and repeats, and with every citation sound."""

import re
from collections import Counter
from datetime import datetime

from townsfolk.clock import HOUR
from townsfolk.mind.memory.stream import Kind
from townsfolk.towns.entries.past import OldMemory
from townsfolk.towns.stanford.files import Node

LATELY = 3 * HOUR  # a sight or a line within this of the same one is a repeat, as in a run
LINE_IMPORTANCE = 3

_IDLE = re.compile(r"\bis idle\W*$")


class ImportedMemories:
    def __init__(self, name: str, nodes: dict[str, Node], start: datetime) -> None:
        self.memories: list[OldMemory] = []
        self.counts: Counter[str] = Counter()
        self._name = name
        self._latest: dict[str, OldMemory] = {}  # by text
        self._ids: dict[str, int] = {}  # a node, to the memory that stands for it
        for key, node in sorted(nodes.items(), key=lambda pair: (pair[1].created, pair[1].node_count)):
            self._add(key, node.model_copy(update={"created": min(node.created, start).replace(second=0)}))

    def _add(self, key: str, node: Node) -> None:
        text, kind = " ".join(node.description.replace("<fill in>", "").split()), _kind(node)
        self.counts["read"] += 1
        if not text or _IDLE.search(text):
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
    """A thought that rests on nothing was loaded from a history file."""
    if node.type != "thought":
        return "conversation" if node.type == "chat" else "observation"
    if re.match(r"This is .*'s plan for|For .*'s planning", node.description):
        return "plan"
    return "seed" if node.filling is None else "reflection"
