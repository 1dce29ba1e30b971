"""Fitting a model's words to the world as a person knows it: what they do, in which place, and with what."""

import re
from dataclasses import replace

from townsfolk.mind.mind import Mind
from townsfolk.mind.plan import Entry
from townsfolk.mind.words import mentions, phrase, terms

_HOME = re.compile(r"\b(home|house|cottage|flat|apartment|kitchen|\w*room|bed|attic|backyard|porch)\b", re.IGNORECASE)
_WORK = re.compile(r"\b(work|workplace|office)\b", re.IGNORECASE)
_ASLEEP = re.compile(r"sleep|asleep|(going|getting) (back )?(in)?to (bed|sleep)|falling asleep|drifting off")


def activity(mind: Mind, words: str) -> str:
    """The words as a short phrase that follows "is". Empty if they are no waking activity."""
    text = phrase(re.sub(rf"^(?:(?:{re.escape(mind.first)}|she|he) is )?(?:busy )?", "", words, flags=re.IGNORECASE))
    text = re.split(r"[,;(] ?(?!\S+(?:,| and))| - ", text)[0].strip()
    if _ASLEEP.match(text) or not re.search(r"\w", text):
        return ""
    return f"busy {text}" if text.startswith("with ") else text


def place_meant(mind: Mind, where: str, doing: str, slot: Entry) -> tuple[str | None, bool]:
    """The known place that the words mean, if it is believed open, and whether they meant just that one."""
    known, habits = mind.surroundings, mind.habits
    public = [name for name, place in known.places.items() if not place.private]
    named = known.named_in(where)
    in_the_doing = [name for name in known.named_in(doing) if name in public]
    if in_the_doing or named:
        place, sound = (in_the_doing or named)[0], len(named) <= 1
    elif _HOME.search(where) and not any(mentions(where, known.places[name].kind) for name in public):
        return habits.home, not re.search(rf"(?<!{re.escape(mind.first)})'s", where)
    elif _WORK.search(where) and habits.workplace:
        place, sound = habits.workplace, True
    else:
        likeness = mind.meanings.likeness(where, [f"{name}, the {known.places[name].kind}" for name in public])
        if max(likeness, default=0) < 0.35:
            return habits.home, False
        place, sound = public[likeness.index(max(likeness))], True
    if place in (habits.home, habits.workplace):
        return place, sound
    open_ = known.places[place].open_for(slot.start, slot.end) >= (slot.end - slot.start) / 3
    return (place, sound) if open_ else (None, False)


def at_hand(mind: Mind, step: Entry) -> Entry:
    """The step, with the known object that it names or else clearly means."""
    if not (objects := usable(mind, step.place)):
        return step
    words, likeness = set(terms(step.text)), mind.meanings.likeness(step.text, [name for _, name in objects])
    fits = [like + (set(terms(name)) <= words) for like, (_, name) in zip(likeness, objects, strict=True)]
    room, name = objects[fits.index(max(fits))]
    return replace(step, room=room, object=name) if max(fits) >= 0.35 else step


def usable(mind: Mind, place: str) -> list[tuple[str, str]]:
    """The rooms and objects that a person knows in a place. Other people's bedrooms are theirs."""
    own, bed = mind.habits.bed if place == mind.habits.home else ("", "bed")
    rooms = mind.surroundings.rooms.get(place, {})
    return [(room, name) for room, name in mind.surroundings.objects(place) if room == own or bed not in rooms[room]]
