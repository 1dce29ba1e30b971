"""Doubt: when news bears on something that a person already holds, they weigh the two, and may drop either."""

import re
from dataclasses import dataclass
from datetime import datetime

from townsfolk.clock import MINUTE
from townsfolk.mind.agent import Agent
from townsfolk.mind.memory.stream import NOTABLE, Judged, MemoryRecord
from townsfolk.mind.planning.invitation import call_off
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought
from townsfolk.text.terms import terms

INSTRUCTIONS = "Say whether an old report still holds."
EXAMPLES = (
    ("Latest news: the ferry is running as usual.\nIs it still true that the ferry is out of service?", "Answer: No"),
    ("Latest news: Bo's new shop will sell rope.\nIs it still true that Bo is opening a shop?", "Answer: Yes"),
    ("Latest news: Cy has a cold as well.\nIs it still true that Ada has a cold?", "Answer: Yes"),
    ("Latest news: Ada gave up the race.\nIs it still true that Ada is racing?", "Answer: No"),
)
SAME_SUBJECT = 0.55
DENIES = re.compile(r"\b(not|no|never|cancel\w*|off|false|wrong|moved|changed|instead)\b|n't", re.IGNORECASE)


@dataclass(frozen=True)
class Doubt(Thought):
    purpose = "doubt"
    takes = 5 * MINUTE

    earlier: int
    later: int

    @classmethod
    def raised_by(cls, mind: Agent, news: MemoryRecord) -> "Doubt | None":
        def held(memory: MemoryRecord) -> bool:
            claim = memory.kind in ("seed", "conversation", "whisper") and memory.line is None
            believed = mind.stream.stances.get(memory.id) != "doubted"
            return claim and believed and memory.time < news.time and mind.stream.importance(memory) >= NOTABLE

        for id in mind.recall(news.claim, news.time, 1, held):
            old = mind.stream[id].claim
            if news.story == mind.story_of(mind.stream[id]):  # two tellings of one story differ only by garbling
                continue
            if mind.embeddings.similarity(news.claim, [old])[0] >= SAME_SUBJECT and not _retells(news.claim, old):
                return cls(id, news.id, evidence=(id, news.id))
        return None

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        earlier, later = (mind.stream[id].claim.rstrip(".") for id in (self.earlier, self.later))
        text = f"Latest news: {later}.\nIs it still true that {earlier}?"
        blanks = (Blank("holds", "Answer:", ("Yes", "No")),)
        return Prompt(INSTRUCTIONS, text, blanks, EXAMPLES, creative=False)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        if reply["holds"] == "No":
            # Hearsay gives way to later hearsay, but not what a person knows at first hand.
            hearsay = mind.stream[self.earlier].kind == "conversation" or mind.stream[self.later].kind == "whisper"
            dropped, kept = (self.earlier, self.later) if hearsay else (self.later, self.earlier)
            for id in (dropped, *_other_tellings(mind, mind.stream[dropped], mind.stream[kept])):
                mind.write(Judged(now, mind.name, id, "doubted", kept))
                grounds = (id, *mind.stream[id].sources)
                call_off(mind, [it for it in mind.appointments if it.source in grounds], now)


def _other_tellings(mind: Agent, dropped: MemoryRecord, news: MemoryRecord) -> list[int]:
    """A plain denial or an announcement undoes a rumour however often it was heard. Gossip is too often misjudged."""
    if news.sources and not DENIES.search(news.claim):
        return []
    held = (mind.stream[id] for id, stance in mind.stream.stances.items() if stance != "doubted" and id != dropped.id)
    told = (memory for memory in held if memory.kind == "conversation" and memory.time < news.time)
    return [memory.id for memory in told if _retells(memory.claim, dropped.claim)]


def _retells(later: str, earlier: str) -> bool:
    """Whether one is only a fuller telling of the other, which needs no weighing."""
    shorter, longer = sorted((set(terms(later)), set(terms(earlier))), key=len)
    return len(shorter - longer) <= len(shorter) // 8 and bool(DENIES.search(later)) == bool(DENIES.search(earlier))
