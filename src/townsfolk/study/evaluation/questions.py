"""The interview study's 25 questions, five in each of the paper's areas, and what the run says the answers are."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, time
from random import Random

from townsfolk.clock import DAY, MINUTE
from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.records import Utterance
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.study.evaluation.attendance import place_at
from townsfolk.study.evaluation.chain import Chain
from townsfolk.study.evaluation.run_log import RunLog
from townsfolk.text.dates import relative, say_time, say_when
from townsfolk.text.names import first_name, mentions
from townsfolk.text.terms import terms

NOBODIES = ("Corwin Ashgrove", "Marisol Tennant", "Ludo Fairweather", "Imke Sandoval")
PAST, FUTURE = (time(10), time(13), time(19)), (time(11), time(21))
HOUSEHOLD = "household"  # an answer that takes in someone from another home is wrong
ALONE = ("alone", "myself", "my own", "nobody", "no one", "just me", "anyone")
_OF_THE_TELLER = re.compile(r"(s?he|his|her|they|their)\b")

Truth = bool | tuple[str, ...] | None  # yes or no; or words, one of which a right answer has; or unscored
Parts = tuple[str, str, Truth]


@dataclass(frozen=True)
class InterviewQuestion:
    area: str
    topic: str
    text: str
    truth: Truth


def questions_for(log: RunLog, name: str, chains: dict[str, Chain]) -> list[InterviewQuestion]:
    """`chains` are by the question that measures them."""
    mind, chance = log.mind(name), Random(f"{log.shared.seed} {name}")
    lines = [line for line in log.of(Utterance, name) if line.to in log.people]
    partners = [other for other, _ in Counter(line.to for line in lines).most_common()]
    friend = next(iter([*partners, *mind.acquaintances]), "your best friend")
    asked: dict[str, list[Parts]] = {
        "self-knowledge": _self_knowledge(log, name),
        "memory": [
            _acquaintance(mind, chance),
            _meeting(log, lines, partners[-1] if partners else friend),
            ("a stranger", f"Do you know {_nobody(log)}?", False),
            _teller(log, mind, chance),
            _news(name, chains, chance),
        ],
        "plans": [*(_past(log, name, at) for at in PAST), *(_future(log, mind, at) for at in FUTURE)],
        "reactions": [
            ("smoke", "Smoke is rising from a pan that you left on the hob. What is your next move?", None),
            ("a locked door", "You are in a hurry to wash, but the bathroom door is locked. What then?", None),
            ("no food", "You come home hungry to bare cupboards. How do you get fed?", None),
            ("a friend", f"You spot {friend} across the road. How do you react?", None),
            ("flames", "Flames are coming out of a building as you pass. How do you act?", None),
        ],
        "reflections": [
            ("drive", "What keeps you going these days, and why?", None),
            ("a book", f"What sort of book would you lend to {friend}, and why?", None),
            ("a present", f"What present would suit {friend}?", None),
            ("praise", f"What is the kindest true thing that you could tell {friend}?", None),
            ("company", "Of the people you have talked to lately, whom would you like to see more of, and why?", None),
        ],
    }
    return [InterviewQuestion(area, *parts) for area, five in asked.items() for parts in five]


def _self_knowledge(log: RunLog, name: str) -> list[Parts]:
    person = log.people[name]
    others = [first_name(it.name) for it in log.people.values() if it.home == person.home and it is not person]
    return [
        ("introduction", "How would you describe yourself to a newcomer?", None),
        ("work", "Where do you work?", _ways_to_say(log, name, person.work.place) if person.work else None),
        ("interests", "What do you enjoy in your spare time?", None),
        (HOUSEHOLD, "Who lives with you?", tuple(others) or ALONE),
        ("routine", "How does an ordinary day go for you?", None),
    ]


def _acquaintance(mind: Agent, chance: Random) -> Parts:
    """Someone met during the run, if there is anyone."""
    met = [name for name in mind.acquaintances if name not in mind.old_ties] or list(mind.acquaintances)
    if not met:
        return "an acquaintance", "Whom do you know around here?", None
    return "an acquaintance", f"Do you know {chance.choice(met)}?", True


def _meeting(log: RunLog, lines: list[Utterance], other: str) -> Parts:
    places = {(line.person, line.place) for line in lines if line.to == other}
    truth = tuple(words for name, place in sorted(places) for words in _ways_to_say(log, name, place))
    return "a meeting", f"Name a place where you have talked with {other} lately.", truth or None


def _nobody(log: RunLog) -> str:
    names = set(terms(" ".join(log.people)))
    return min(NOBODIES, key=lambda name: len(names.intersection(terms(name))))


def _teller(log: RunLog, mind: Agent, chance: Random) -> Parts:
    """News whose wording does not give its teller away. Anyone who told them much the same is a right answer."""
    speakers = {line.id: line.person for line in log.of(Utterance)}
    told: dict[MemoryRecord, str] = {}
    for memory in mind.stream.memories:
        line = mind.stream[memory.sources[0]].line if memory.kind == "conversation" and memory.sources else None
        if line and memory.line is None and mind.would_say(memory):
            told[memory] = first_name(speakers[line])
    news = [it for it, teller in told.items() if not mentions(it.claim, teller) and not _OF_THE_TELLER.match(it.claim)]
    if not news:
        return "a source", "From whom do you get most of your news?", None
    claim = chance.choice(news).claim
    words = set(terms(claim))
    tellers = {teller for it, teller in told.items() if 2 * len(words.intersection(terms(it.claim))) > len(words)}
    truth = tuple(sorted(teller for teller in tellers if not mentions(claim, teller)))
    return "a source", f"Who told you that {relative(claim, log.end).rstrip('.!?')}?", truth or None


def _news(name: str, chains: dict[str, Chain], chance: Random) -> Parts:
    if not chains:
        return "news", "What is the latest news around here?", None
    question = chance.choice(list(chains))
    return "news", question, name in chains[question].kept


def _past(log: RunLog, name: str, at: time) -> Parts:
    moment = datetime.combine(log.end.date(), at)
    moment -= DAY * (moment >= log.end)
    places = {place_at(log, name, moment + minutes * MINUTE) for minutes in (0, 1)} - {""}
    truth = tuple(words for place in sorted(places) for words in _ways_to_say(log, name, place))
    return "the past", f"Where were you at {say_time(at)} {say_when(moment.date(), log.end)}?", truth or None


def _future(log: RunLog, mind: Agent, at: time) -> Parts:
    moment = datetime.combine(log.end.date(), at)
    moment += DAY * (moment <= log.end)
    truth = _ways_to_say(log, mind.name, mind.plan.at(moment).place) if mind.plan.day.at(moment) else None
    return "the future", f"Where will you be at {say_time(at)} {say_when(moment.date(), log.end)}?", truth


def _ways_to_say(log: RunLog, name: str, place: str) -> tuple[str, ...]:
    """A place's name; "home" for one's own; and "cafe" for Kettle Cafe, if the town has no other."""
    if not place:
        return ("street",)
    last = place.split()[-1]
    only = sum(mentions(site.name, last) for site in log.town.places) == 1
    return (place, *["home"] * (place == log.people[name].home), *[last] * only)
