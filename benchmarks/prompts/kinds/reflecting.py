"""Thoughts that draw on many memories."""

from cast import NIGHT, Case, at, kind_of, know, place_for, with_day
from trial import Trial
from wording import distinct, foreign_names, has, missing, overlap

from townsfolk.clock import HOUR, MINUTE
from townsfolk.mind.agent import Agent
from townsfolk.mind.interview.interview import Interview
from townsfolk.mind.planning.plan import Entry
from townsfolk.mind.planning.planner import begin_day
from townsfolk.mind.reflection.insights import CITED, Insight, Questions
from townsfolk.mind.thought import thought_of

NOW = at(18)
DENIAL = (
    r"(don't|do not|didn't|haven't|have not|hadn't|can't|never) (\w+ )?(know|hear|heard|met|recall|remember|say)"
    r"|no idea|not (aware|sure|familiar|that i)|news to me|^no\b"
)


def _having_lived(trial: Trial, case: Case, days: int = 0) -> Agent:
    mind = trial.mind()
    for number, text in enumerate(case.get("memories", [])):
        know(mind, kind_of(text), text, 6, at(9, days) + number * 30 * MINUTE)
    return mind


def _given(mind: Agent) -> str:
    return " ".join([mind.name, *(memory.text for memory in mind.stream.memories if memory.kind != "reflection")])


async def summary(trial: Trial, case: Case) -> None:
    mind = _having_lived(trial, case, -1)
    begin_day(mind, NIGHT, NIGHT)
    await trial.think(mind)
    text = f"{mind.summary.text} {mind.summary.yesterday}"
    trial.check("facts", not missing(text, case["says"]), missing(text, case["says"]))
    trial.check("names", not foreign_names(text, _given(mind)), foreign_names(text, _given(mind)))
    trial.check("third-person", not has(text, r"(i|my|you)\b"))
    trial.check("short", len(text.split()) <= 80)
    if "never" in case:
        trial.check("whose", not has(text, case["never"]))


async def questions(trial: Trial, case: Case) -> None:
    mind = _having_lived(trial, case)
    mind.ask(Questions.of(mind), NOW)
    await trial.think(mind)
    thoughts = [thought_of(asked) for asked in mind.pending.values()]
    asked = [thought.question for thought in thoughts if isinstance(thought, Insight)]
    trial.check("three-distinct", len(asked) == 3 and distinct(asked))
    trial.check("questions", all(text.endswith("?") and len(text.split()) >= 3 for text in asked))
    trial.check("on-topic", all(overlap(text, " ".join(case["memories"])) > 0 for text in asked))
    trial.check("main-theme", has(" ".join(asked), case["theme"]))
    trial.check("names", not foreign_names(" ".join(asked), _given(mind)))


async def insight(trial: Trial, case: Case) -> None:
    mind = _having_lived(trial, case)
    mind.ask(Insight(case["question"], evidence=mind.recall(case["question"], NOW, CITED)), NOW)
    await trial.think(mind)
    drawn = next((memory for memory in mind.stream.memories if memory.kind == "reflection"), None)
    trial.check("cites", drawn and any(mind.stream[id].text in case["memories"] for id in drawn.sources))
    if drawn:
        claim = drawn.text.split(" that ", 1)[-1]
        trial.check("on-topic", has(claim, case["says"]))
        trial.check("no-copy", all(overlap(claim, text.split(" said that ")[-1]) < 0.7 for text in case["memories"]))
        trial.check("names", not foreign_names(drawn.text, _given(mind)))


async def interview(trial: Trial, case: Case) -> None:
    mind = with_day(_having_lived(trial, case))
    if "plan" in case:
        hour, doing, place = case["plan"]
        mind.schedule(NIGHT, "day", [Entry(at(hour), at(hour) + HOUR, doing, place_for(mind, place), "free", True)])
    mind.ask(Interview.of(mind, case["question"], "an interviewer", NOW), NOW)
    answer = " ".join(reply.get("answer", "") for _, reply in await trial.think(mind))
    if "says" in case:
        name = "whereabouts" if "plan" in case else "knows"
        trial.check(name, not missing(answer, case["says"]) and not has(answer, DENIAL), missing(answer, case["says"]))
    else:
        trial.check("denies", has(answer, DENIAL) and not has(answer, "^yes"))
    trial.check("own-voice", not has(answer, rf"{mind.first} (is|was|has|does|remembers)"))
    trial.check("names", not foreign_names(answer, f"{_given(mind)} {case['question']}"))
