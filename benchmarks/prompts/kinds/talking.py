"""Lines of conversation, and what is kept of them."""

from collections.abc import Sequence

from cast import Case, at, drop_pending, full, home, kind_of, know, spoken, with_day
from townsfolk.mind.dialogue.moves import gist_for, hear, next_line
from trial import Trial
from wording import foreign_names, has, missing, overlap

from townsfolk.clock import HOUR
from townsfolk.mind.agent import Agent
from townsfolk.mind.background import muse
from townsfolk.mind.constants import NOTABLE
from townsfolk.mind.dialogue.line import Line
from townsfolk.mind.dialogue.records import Move, Utterance
from townsfolk.mind.records import Appointment

NOW = at(16.5)
FIRST_PERSON = r"(i|my|me|we|our|us)\b"
ASSISTANT = r"as an ai|language model|assist|how (can|may) i help|here is (a|the) |townspeople|the user"
YES = (
    r"yes|sure|of course|love to|count me|(i'll|i will) (\w+ )?(be there|come|join)"
    r"|see you|sounds|happy to|absolutely|definitely"
)
NO = r"can't|cannot|won't|not be able|unable|afraid|no,? thank|i'll pass|to pass|decline|rather not|sorry"
COURTESIES = {
    "greet": r"hello|hi\b|hey|good (afternoon|day|evening|to see)|afternoon|how|(nice|lovely|great) to see",
    "part": r"bye|goodbye|see you|take care|(got|have|need) to (go|run|get|head)"
    r"|(must|better|should) (be|go|get|head)"
    r"|later|have a (\w+ )?(day|evening|one)|(nice|good|great|lovely) (talking|chatting|seeing|to)|farewell",
}


def _talk(mind: Agent, other: str, lines: Sequence[tuple[str, Move]]) -> list[Utterance]:
    """Have the mind hear a conversation, whose last line is the other person's."""
    said: list[Utterance] = []
    for number, (text, move) in enumerate(lines):
        speaker, to = (full(other), mind.name) if (len(lines) - number) % 2 else (mind.name, full(other))
        said.append(spoken(number + 1, speaker, to, text, move, NOW))
        hear(mind, said, home(other))
    drop_pending(mind)
    return said


async def _say(trial: Trial, mind: Agent, said: list[Utterance], leaving: bool = False) -> str:
    """The mind's next line, checked for what every line needs."""
    other = trial.case["to"]
    setting = f"{mind.first} is talking with {full(other)} at Linden Green."
    mind.ask(next_line(mind, 1, full(other), setting, said, NOW, leaving), NOW)
    answered = await trial.think(mind, "line")
    words = " ".join(thought.words(reply) for thought, reply in answered if isinstance(thought, Line))
    narration = rf"{other} (says|said|replies|smiles|nods|asks)|{other}:|(he|she) (says|replies)"
    given = " ".join([full(other), *(memory.text for memory in mind.stream.memories)])
    trial.check("short", 0 < len(words.split()) <= 40)
    trial.check("own-name", not has(words, rf"(?<!i'm )(?<!i am ){mind.first}\b"))
    trial.check("speech", not has(words, f"{ASSISTANT}|{narration}") and not set(words) & set("*[("))
    trial.check("no-echo", all(overlap(words, line.text) < 0.7 for line in said))
    trial.check("names", not foreign_names(words, given), foreign_names(words, given))
    return words


async def tell(trial: Trial, case: Case) -> None:
    mind, kind = with_day(trial.mind(about=[])), kind_of(case["news"], "seed")
    news = know(mind, kind, case["news"], 7, NOW - HOUR)
    if "hosts" in case:
        place, hour, days = case["hosts"]
        start = at(hour, days)
        mind.write(Appointment(NOW, mind.name, "taking part in it", place, start, start + 2 * HOUR, True, news.id))
    words = await _say(trial, mind, [])
    trial.check("facts", not missing(words, case["says"]), missing(words, case["says"]))
    if kind == "seed":
        trial.check("first-person", has(words, FIRST_PERSON) and not has(words, r"i (just |'ve )?heard(?! you)"))
    else:
        trial.check("not-claimed", not has(words, case["never"]))


async def reply(trial: Trial, case: Case) -> None:
    mind = with_day(trial.mind(shared_with=[full(case["to"])]))
    words = await _say(trial, mind, _talk(mind, case["to"], [(case["words"], "greet")]))
    trial.check("on-topic", has(words, case["says"]))
    if "never" in case:
        trial.check("whose", not has(words, case["never"]))


async def courtesy(trial: Trial, case: Case) -> None:
    """Greeting, accepting, declining and parting."""
    mind, move = with_day(trial.mind(shared_with=[full(case["to"])])), case["move"]
    said = _talk(mind, case["to"], [(text, "reply" if move == "part" else "tell") for text in case.get("said", [])])
    if move in ("accept", "decline"):
        heard = next(memory for memory in mind.stream.memories if memory.line == said[-1].id)
        span = at(18, 1), at(20, 1)
        mind.write(Appointment(NOW, mind.name, "taking part in it", case["at"], *span, move == "accept", heard.id))
    words = await _say(trial, mind, said, leaving=move == "part")
    refuses = has(words, rf"(?!(can't|cannot) wait|won't miss)({NO})")
    fits = {"accept": has(words, YES) and not refuses, "decline": refuses}
    trial.check(move, fits[move] if move in fits else has(words, COURTESIES[move]))


async def gist(trial: Trial, case: Case) -> None:
    mind = with_day(trial.mind())
    if thought := gist_for(
        mind, _talk(mind, case["from"], [(case["words"], "reply" if case.get("routine") else "tell")])
    ):
        mind.ask(thought, NOW)
    await trial.think(mind)
    muse(mind, NOW + HOUR / 4)
    await trial.think(mind, "importance")
    kept = [memory for memory in mind.stream.memories if memory.kind == "conversation" and memory.line is None]
    text = " ".join(memory.text for memory in kept)
    notable = any(mind.stream.importance(memory) >= NOTABLE for memory in kept)
    trial.check("routine" if case.get("routine") else "notable", notable != case.get("routine", False))
    if kept or not case.get("routine"):
        trial.check("facts", not missing(text, case["says"]), missing(text, case["says"]))
        trial.check(
            "whose",
            has(text, case["from"]) and not has(text, r"(i|my|you|your)\b") and not has(text, case.get("never")),
        )
