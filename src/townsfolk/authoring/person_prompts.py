"""What people like, want and make of the news. The model describes a few, and a larger town mixes their parts."""

import re
from random import Random

from townsfolk.authoring import word_lists
from townsfolk.authoring.population import Resident
from townsfolk.authoring.replies import Asker, predicate
from townsfolk.authoring.setting import Setting
from townsfolk.mind.prompt import Blank, Prompt, Reply

MOST_DESCRIBED = 40

_INSTRUCTIONS = "Describe one person in a community. Make each line short, concrete and true to their character."
_EXAMPLE = (
    "A mountain town. Bo is a gruff, loyal man of 50, and a stoker at the Smelter.",
    "After work, Bo likes to play dominoes\nOne day, Bo wants to train a racing mule\n"
    "Bo knows that a comet is due. So Bo expects that the sky will be cloudy",
)
_COPIED = re.compile(r"\b(Bo|mule|comet|be cloudy)\b")
_KIN = re.compile(  # code keeps the family
    r"\b(I|my|wife|husband|(grand)?(son|daughter|kid|child|children|mother|father|parent)s?|sisters?|brothers?)\b"
)
_VIEWS = ("worries that", "hopes that", "plans to", "thinks that")

Details = dict[str, str]  # statements that follow the first name, by blank


async def ask_details(people: list[Resident], setting: Setting, ask: Asker) -> list[Details]:
    """The details of the first few people."""
    described = people[:MOST_DESCRIBED]
    views = [_VIEWS[number % len(_VIEWS)] if _knows(number, setting) else "" for number in range(len(described))]
    prompts = [_prompt(person, view, setting) for person, view in zip(described, views, strict=True)]
    return list(map(_details, described, views, await ask("Portraying people", prompts)))


def add_details(people: list[Resident], details: list[Details], setting: Setting, chance: Random) -> None:
    """Those with no details borrow each part from someone of their sex, in their line of work if there is one."""
    parts: dict[tuple[str, bool, str | None], list[str]] = {}
    for person, own_details in zip(people, details, strict=False):
        for key, statement in own_details.items():
            parts.setdefault((key, person.woman, person.job), []).append(statement)
            if key == "pastime":
                parts.setdefault((key, person.woman, None), []).append(statement)
    for number, person in enumerate(people):
        own = {
            "pastime": f"likes to {chance.choice(word_lists.PASTIMES)}",
            "want": f"wants to {chance.choice(word_lists.WANTS)}",
        }
        if number < len(details):
            own |= details[number]
        else:
            for key in ("pastime", "want", "view"):
                others = parts.get((key, person.woman, None if key == "pastime" else person.job))
                if others and (chance.random() < 0.7 if key != "view" else _knows(number, setting)):
                    own[key] = chance.choice(others)
        person.facts += [f"lives in {setting.name}, {setting.sort}", own["pastime"], own["want"]]
        if _knows(number, setting):
            person.facts.append(f"knows that {setting.news}" + ", and has told no one" * setting.secret)
            person.facts += [own["view"]] if "view" in own and not setting.secret else []


def _knows(number: int, setting: Setting) -> bool:
    return bool(setting.news) and not (setting.secret and number)


def _prompt(person: Resident, view: str, setting: Setting) -> Prompt:
    first, work = person.first, f" at the {person.venue.name}" if person.venue else ""
    who = f"{first} is a {person.traits} {'woman' if person.woman else 'man'} of {person.age}"
    blanks = [
        Blank("pastime", f"{'After work' if work else 'Most days'}, {first} likes to", length=90),
        Blank("want", f"One day, {first} wants to", length=90),
        *([Blank("view", f"{first} knows that {setting.news}. So {first} {view}", length=110)] if view else []),
    ]
    text = f"{setting.known[:1].upper()}{setting.known[1:].rstrip('.')}. {who}, and a {person.job}{work}."
    return Prompt(_INSTRUCTIONS, text, tuple(blanks), (_EXAMPLE,))


def _details(person: Resident, view: str, reply: Reply | None) -> Details:
    leads = {"pastime": "likes to", "want": "wants to", "view": view}
    told = {key: predicate(words) for key, words in (reply or {}).items()}
    return {
        key: f"{leads[key]} {words}"
        for key, words in told.items()
        if words and person.first not in words and not _COPIED.search(words) and not _KIN.search(words)
    }
