"""Fitting a model's words to the world as a person knows it: what they do, in which place, and with what."""

import re
from dataclasses import replace
from datetime import datetime

from townsfolk.mind.agent import Agent
from townsfolk.mind.planning.plan import Entry
from townsfolk.text.names import mentions
from townsfolk.text.sentences import phrase
from townsfolk.text.terms import terms

_HOME = re.compile(r"\b(home|house|cottage|flat|apartment|kitchen|\w*room|bed|attic|backyard|porch)\b", re.IGNORECASE)
_WORK = re.compile(r"((at|the|his|her|their) )*(work|workplace|office)\W*", re.IGNORECASE)
_NO_ACTIVITY = re.compile(
    r"sleep|asleep|(going|getting) (back )?(in)?to (bed|sleep)|falling asleep|drifting off"  # code keeps the night
    r"|.*\bleaving$|leaving|arriving|entering|walking (in|up to)"
    r"|(going|heading|walking|driving|returning) (back )?(home|out|to\b)|.*\""  # and the walks, and talk
)
_MEAL = re.compile(r"^((?:eating|having|enjoying) (?:\w+ ){0,2})(?:breakfast|lunch|dinner)\b")


def activity(mind: Agent, words: str, start: datetime | None = None) -> str:
    """The words as a short phrase that follows "is", less the place. Empty if they are no waking activity."""
    places = "|".join(map(re.escape, ["home", *mind.surroundings.named_in(words)]))
    words = re.sub(rf"^(?:(?:{re.escape(mind.first)}|she|he) is )?(?:busy )?", "", words, flags=re.IGNORECASE)
    text = phrase(re.sub(rf"(?:^| )(?:at|in) (?:the )?(?:{places})\b(?!')", "", words, flags=re.IGNORECASE))
    text = re.split(r"[,;(] ?(?=\S+ing\b|\S+ \S+ \S+ )| - ", text)[0].strip()
    if start:  # a small model does not watch the clock
        text = _MEAL.sub(rf"\1{'breakfast' if start.hour < 11 else 'lunch' if start.hour < 16 else 'dinner'}", text)
    if not text:
        return "passing the time" if phrase(words) else ""
    if _NO_ACTIVITY.match(text):
        return ""
    if verb := re.match(r"([a-z]{2,}?)(?:e|(?<=[^aeiou][aeiou])([bgmnpt]))?s\b(?<![siu]s)(?<!ings)", text):
        return f"{verb[1]}{2 * (verb[2] or '')}ing{text[verb.end() :]}"  # "jogs" for "jogging"
    return f"busy {text}" if text.startswith("with ") else text


def place_meant(mind: Agent, where: str, doing: str) -> tuple[str, bool]:
    """The known place that the words mean, or else home, and whether they meant just that one."""
    known, habits = mind.surroundings, mind.habits
    public = [name for name, place in known.places.items() if not place.private]
    named = known.named_in(where)
    there = " ".join(re.findall(r"\b(?:at|in|to|through|a?round|visiting) (.*)", doing))  # but not "a book from"
    if found := [name for name in known.named_in(there) if name in public] or named:
        return found[0], len(named) <= 1
    if re.match(r"(in |at )?(his|her|their) (?!work\b|office)", where, re.IGNORECASE):
        return habits.home, True
    if _HOME.search(where) and not any(mentions(where, known.places[name].kind) for name in public):
        return habits.home, not re.search(rf"(?<!{re.escape(mind.first)})'s", where)
    if _WORK.fullmatch(where) and habits.workplace:
        return habits.workplace, True
    similarity = mind.embeddings.similarity(where, [f"{name}, the {known.places[name].kind}" for name in public])
    return (
        (public[similarity.index(max(similarity))], True)
        if max(similarity, default=0) >= 0.38
        else (habits.home, False)
    )


def while_open(mind: Agent, place: str, slot: Entry) -> Entry | None:
    """The part of a slot for which the person believes a place to be open, if that is enough to go for."""
    hours = mind.surroundings.places[place].hours
    if hours is None or place in (mind.habits.home, slot.place):
        return slot
    spans = (span for span in hours.spans(slot.start, slot.end) if 3 * (span[1] - span[0]) >= slot.end - slot.start)
    return next((slot.within(*span) for span in spans), None)


def at_hand(mind: Agent, step: Entry, block: str) -> Entry:
    """The step, with the known object that it names, or that it or its block clearly means."""
    if not (objects := usable(mind, step.place)):
        return step
    main = objects[0][0]
    labels = [name if room == main else f"{name} in the {room}" for room, name in objects]
    by_step, by_block = (mind.embeddings.similarity(text, labels) for text in (step.text, block))
    words = set(terms(step.text))
    fits = [
        0.7 * own + 0.3 * wider + (set(terms(name)) <= words) - 0.05 * (room != main)  # people tend to stay put
        for (room, name), own, wider in zip(objects, by_step, by_block, strict=True)
    ]
    room, name = objects[fits.index(max(fits))]
    return replace(step, room=room, object=name) if max(fits) >= 0.3 else step


def usable(mind: Agent, place: str) -> list[tuple[str, str]]:
    """The rooms and objects that a person knows in a place. Other people's bedrooms are theirs."""
    own, bed = mind.habits.bed if place == mind.habits.home else ("", "bed")
    rooms = mind.surroundings.rooms.get(place, {})
    return [(room, name) for room, name in mind.surroundings.objects(place) if room == own or bed not in rooms[room]]
