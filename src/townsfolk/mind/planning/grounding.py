"""Fitting a model's words to the world as a person knows it: what they do, in which place, and with what."""

import re
from collections.abc import Sequence
from dataclasses import replace

from townsfolk.mind.agent import Agent
from townsfolk.mind.planning.plan import Entry
from townsfolk.text.names import first_name, people_in
from townsfolk.text.sentences import phrase
from townsfolk.text.terms import terms

HOME = "home"
MOST_PLACES = 24


def activity(mind: Agent, words: str) -> str:
    """A model's words as a short phrase that follows "is", less the place and any company. May be empty."""
    places = "|".join(map(re.escape, [HOME, *mind.surroundings.named_in(words)]))
    words = re.sub(rf"^(?:{re.escape(mind.first)} is )?(?:busy )?", "", words, flags=re.IGNORECASE)
    text = phrase(re.sub(rf"(?:^| )(?:at|in) (?:the )?(?:{places})\b(?!')", "", words, flags=re.IGNORECASE))
    text = re.split(r"[;(]| - ", text)[0].strip()
    for name in people_in(text, mind.acquaintances):  # who has not agreed to be there
        text = re.sub(rf" (?:with|to) (?:\w+ ){{0,2}}{re.escape(first_name(name))}\b(?!').*", "", text)
    return f"busy {text}" if text.startswith("with ") else text


def place_choices(mind: Agent, about: str = "") -> dict[str, str]:
    """Where a person may plan to be, by what a form calls it: any place that `about` names, and the public ones."""
    known, home = mind.surroundings, mind.habits.home
    public = [name for name, place in known.places.items() if not place.private][:MOST_PLACES]
    return {HOME: home} | {name: name for name in (*known.named_in(about), *public) if name != home}


def place_named(mind: Agent, words: str, speakers: Sequence[str], here: str) -> str:
    """The one known place that some words name, in full, in part or by its kind. Empty if there is no such one."""
    known, wanted = mind.surroundings, set(terms(words))
    if named := known.named_in(words):
        return named[0]
    if words.casefold() == "here":
        return here
    if HOME in wanted and (hosts := people_in(words, dict.fromkeys((*speakers, mind.name)))):
        return mind.habits.home if hosts[0] == mind.name else mind.shared.homes.get(hosts[0], "")
    fits = {name: 2 * len(wanted & set(terms(name))) + (it.kind in wanted) for name, it in known.places.items()}
    best = [name for name, fit in fits.items() if fit == max(fits.values()) > 0]
    proper = set(terms(" ".join(word for word in words.split() if word.istitle())))  # "Reed Cafe" is not any cafe
    return best[0] if len(best) == 1 and proper <= {*terms(best[0]), known.places[best[0]].kind} else ""


def while_open(mind: Agent, place: str, slot: Entry) -> Entry | None:
    """The part of a slot for which the person believes a place to be open, if that is enough to go for."""
    hours = mind.surroundings.places[place].hours
    if hours is None or place in (mind.habits.home, slot.place):
        return slot
    spans = (span for span in hours.spans(slot.start, slot.end) if 3 * (span[1] - span[0]) >= slot.end - slot.start)
    return next((slot.within(*span) for span in spans), None)


def with_object(mind: Agent, step: Entry, block: str) -> Entry:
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
