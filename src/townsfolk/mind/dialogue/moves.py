"""What a person means to do with each turn, and what they keep of what they hear."""

import re
from collections.abc import Sequence
from datetime import datetime

from townsfolk.clock import HOUR
from townsfolk.mind.agent import Agent
from townsfolk.mind.dialogue.gist import Gist
from townsfolk.mind.dialogue.language import speaks_english
from townsfolk.mind.dialogue.line import Line
from townsfolk.mind.dialogue.records import Move, Utterance
from townsfolk.mind.dialogue.topics import topic_for, worded
from townsfolk.mind.dialogue.understanding import take_in
from townsfolk.mind.memory.stream import MemoryRecord
from townsfolk.mind.planning.invitation import PROPOSES
from townsfolk.mind.prompt import Reply
from townsfolk.mind.records import Appointment, Met
from townsfolk.text.dates import anchored, when_in
from townsfolk.text.names import first_name, people_in
from townsfolk.text.sentences import first_person


def next_line(
    mind: Agent,
    conversation: int,
    partner: str,
    setting: str,
    said: Sequence[Utterance],
    now: datetime,
    leaving: bool = False,
) -> Line:
    """What the person means to do with their turn. The model finds the words."""
    name, other = mind.first, first_name(partner)
    last = said[-1] if said else None
    topic = next((line.source for line in said if line.person == mind.name and line.source), None)

    met = mind.acquaintances.get(partner)
    ties = "They know each other well." if partner in mind.old_ties else "" if met else "They have never met."

    def line(move: Move, cue: str, evidence: Sequence[int] = (), topic: int | None = None) -> Line:
        if move == "reply" and any(line.person == mind.name and line.move == "decline" for line in said):
            cue += f" {name} still will not go."
        script = tuple((line.person, line.text) for line in said)
        return Line(
            conversation, partner, f"{setting} {ties}", script, move, f"{name} {cue}", topic, evidence=tuple(evidence)
        )

    def knowing(evidence: Sequence[int]) -> str:
        return f" {name} knows: {'; '.join(mind.recount(id, now) for id in evidence)}." if evidence else ""

    def tell(opening: str, news: MemoryRecord) -> Line:
        words = worded(mind, news, now)
        own = news.kind == "seed" and words.startswith(name)
        if own and speaks_english(mind):  # or a small model makes it the listener's news
            words = first_person(words.replace(mind.name, name), name, not people_in(words, mind.acquaintances))
        return line("tell", f"{opening} {other} this: {words}", [news.id], news.id)

    if last is None:
        if news := topic_for(mind, partner, now):
            return tell(f"greets {other} and tells", news)
        shared = mind.recall(partner, now, 1, lambda m: _speakable(mind, m) and bool(people_in(m.text, [partner])))
        return line("greet", f"greets {other} and {_small_talk(mind, partner, now)}{knowing(shared)}", shared)
    if decided := _decided(mind, last):
        if decided.accepted:
            return line("accept", "likes the idea and promises to come.")
        if _may_propose(mind, last):
            return line("decline", "will not go, and says so.")
    if leaving or len(said) >= mind.settings.talk_length - 1:
        return line("part", f"has to leave now, and says goodbye to {other}.")
    if last.move == "tell" and (missing := _left_unsaid(mind, said, now)):
        return line("ask", f"asks {missing} it is.")
    if last.move == "ask" and topic:
        return tell("answers, and tells", mind.stream[topic])
    if re.search("[?\uff1f\u061f]", last.text) and (len(said) < 5 or last.move == "tell"):
        evidence = (topic,) if topic and said[-2].move == "tell" else _related(mind, partner, last.text, now, 0.2)
        doing = f" {name} has just been {mind.plan.at(now).text}." if last.move == "greet" else ""
        return line("reply", f"answers {other}.{doing}{knowing(evidence)}", evidence)
    if last.move == "tell" or len(said) == 1:
        curious = mind.chance("curiosity", now).random() < 0.6
        cue = f"asks {other} a question about that." if curious else "says what they think of that."
        return line("reply", cue + knowing(related := _related(mind, partner, last.text, now, 0.5)), related)
    if topic is None and (news := topic_for(mind, partner, now)):
        return tell("changes the subject and tells", news)
    if len(said) < 4:
        return line("reply", "reacts to that.")
    return line("part", f"has to leave now, and says goodbye to {other}.")


def delivery(mind: Agent, line: Line, reply: Reply | None, leaving: bool) -> tuple[str, Move]:
    """The words to say, and their move. There are none if they are missing or a repeat.

    Then the move "part" ends the conversation at once, and after any other the person takes their leave.
    """
    if not reply or not (words := line.words(reply)):
        return "", "part"
    if line.repeats(mind, words):
        return "", "part" if leaving else line.move
    return words, "part" if line.closes(reply) and line.move == "reply" else line.move


def hear(mind: Agent, said: Sequence[Utterance], home_of_speaker: str) -> None:
    """Take in the last line of `said`, as speaker, addressee or bystander. Only what was spoken is kept."""
    line, now = said[-1], said[-1].time
    speaking, addressed = mind.name == line.person, mind.name == line.to
    if speaking or addressed:
        mind.write(Met(now, mind.name, line.to if speaking else line.person, "talk"))
    elif line.person not in mind.acquaintances:
        mind.write(Met(now, mind.name, line.person, "overheard"))
    text = f'{line.person} said to {line.to}: "{anchored(line.text, now)}"'
    company = [name for name in (line.person, *line.listeners) if name != mind.name]
    sources = [line.source] if speaking and line.source else []
    memory = mind.remember(now, "conversation", text, 3 if speaking or addressed else 1, sources, line.id, company)
    if memory and not (speaking and line.source) and (line.source or _may_propose(mind, line)):
        words = " ".join(heard.text for heard in _telling(said, line) if speaking or mind.name in heard.listeners)
        here = line.place if re.search(r"\bhere\b", words) else ""
        here = home_of_speaker if re.search(r"\b(my|our) (place|house|home)\b", words) else here
        take_in(mind, memory, words, here)


def gist_for(mind: Agent, said: Sequence[Utterance]) -> Gist | None:
    """What to make of a finished conversation, if the partner had something to tell."""
    lines = [line for line in said if line.to == mind.name and line.move == "tell"]
    if not lines or "memory" in mind.settings.without:
        return None
    hearers = tuple(name for name in lines[0].listeners if all(name in line.listeners for line in lines))
    return Gist(lines[0].person, " ".join(line.text for line in lines), tuple(line.id for line in lines), hearers)


def _may_propose(mind: Agent, line: Utterance) -> bool:
    return not speaks_english(mind) or bool(PROPOSES.search(line.text))


def _telling(said: Sequence[Utterance], line: Utterance) -> list[Utterance]:
    """A line, with the speaker's earlier lines on the same topic."""
    own = (other for other in said if other.person == line.person)
    return [other for other in own if other is line or (line.source and other.source == line.source)]


def _small_talk(mind: Agent, partner: str, now: datetime) -> str:
    other = first_name(partner)
    cues = [f"asks how {other}'s day is going."]
    for memory in mind.stream.latest(20):
        if memory.kind == "observation" and now - memory.time < HOUR and memory.text.startswith(f"{partner} is "):
            cues.append(f"asks about this: {memory.text}.")
    for part in mind.plan.day.between(now - 5 * HOUR, now + 5 * HOUR):
        if part.motive == "free" and part.chosen and not part.start <= now < part.end:
            tense = "was" if part.end <= now else "will be"
            cues.append(f"mentions this: {mind.first} {tense} {part.text} {'earlier' if part.end <= now else 'later'}.")
    return mind.chance("small talk", now).choice(cues)


def _related(mind: Agent, partner: str, words: str, now: datetime, at_least: float) -> tuple[int, ...]:
    """What the words bring to mind that the partner would not know already, if it is near enough in meaning."""

    def fresh(memory: MemoryRecord) -> bool:
        return _speakable(mind, memory) and partner not in memory.company and not people_in(memory.text, [partner])

    words = words.replace(mind.first, "").replace(first_name(partner), "")
    found = mind.recall(words, now, 2, fresh)
    similarity = mind.embeddings.similarity(words, [mind.stream[id].claim for id in found])
    return tuple(id for id, like in zip(found, similarity, strict=True) if like >= at_least)


def _speakable(mind: Agent, memory: MemoryRecord) -> bool:
    settled = memory.kind in ("seed", "reflection") or memory.id in mind.stream.stances
    return settled and mind.would_say(memory)


def _decided(mind: Agent, last: Utterance) -> Appointment | None:
    """The person's decision about something that their partner has just proposed."""
    return next((a for a in mind.appointments if a.source and mind.stream[a.source].line == last.id), None)


def _left_unsaid(mind: Agent, said: Sequence[Utterance], now: datetime) -> str:
    """What an invitation lacks before it can go in a calendar. A person asks once."""
    words = said[-1].text
    when, placed = when_in(words, now), bool(mind.surroundings.named_in(words))
    if not PROPOSES.search(words) or not (when.day or when.start) or any(line.move == "ask" for line in said):
        return ""
    return " and ".join(["when"] * (not (when.day and when.exact)) + ["where"] * (not placed))
