"""Arrangements. The model copies out the words for what, when and where; code resolves them. The rest stays open."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, time

from townsfolk.clock import DAY
from townsfolk.mind.agent import Agent
from townsfolk.mind.constants import SAME_OCCASION
from townsfolk.mind.planning.calendar import call_off, describe, enter, upcoming
from townsfolk.mind.planning.grounding import place_named
from townsfolk.mind.planning.intentions import Intent
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.records import Occasion
from townsfolk.mind.understanding.reading import NOTHING, YES_OR_NO, Heard, Reading, gate, given
from townsfolk.text.names import first_name
from townsfolk.text.occasions import day_named, shift_named, time_named
from townsfolk.text.sentences import phrase

INSTRUCTIONS = (
    "You keep a diary of get-togethers: meals, meetings, outings and public events that are still to come. Someone's "
    "own errand or appointment, a past event, a wish and a plain announcement are none. Copy the words that give the "
    f'day, time and place. Write "{NOTHING}" for any that is not given.'
)
INVITED = "Is there a get-together to come, at which the listener is wanted or welcome?"
PARTS = ("morning", "afternoon", "evening")
STANCES = ("is coming", "is not coming", "has not said")


def _filled(what: str, *details: str, more: str = "") -> str:
    leads = ("Day:", "Starts:", "Ends:", "Place:", "It starts in the")
    lines = (f"{lead} {detail or NOTHING}" for lead, detail in zip(leads, details, strict=True))
    return "\n".join(filter(None, (f"{INVITED} yes", f"The event is {what}", *lines, more)))


EXAMPLES = (
    (
        'Bo: "I finish at the yard at five, so how about supper at my place on Thurs, half seven?"\nAda: "Lovely!"',
        _filled("supper", "Thurs", "half seven", "", "Bo's home", "evening", more="Bo is coming\nAda is coming"),
    ),
    ('Cy: "I have to see the vet at the Quay tomorrow at nine, then my lawyer at noon."', f"{INVITED} no"),
    (
        "Notes on the listener, Cy: Cy, just back from the dentist, runs a jumble sale at the Old School this "
        "weekend from 10 to 2.",
        _filled("a jumble sale", "this weekend", "10", "2", "the Old School", "morning"),
    ),
    ('Bo: "You missed a grand dance at the Anchor on Friday! It went on till one."', f"{INVITED} no"),
    ('The post office: "Our counter will be shut on Wednesday from 1 to 4 for repairs."', f"{INVITED} no"),
    (
        'Ada: "We need a fourth for cards. Are you about in two days?"\nCy: "Not my thing, sorry."',
        _filled("a game of cards", "in two days", "", "", "", "evening", more="Ada is coming\nCy is not coming"),
    ),
    ('Ada: "Could I borrow your ladder tomorrow?"\nBo: "Surely. I wish we had a fair every Sunday."', f"{INVITED} no"),
    ("Notes on the listener, Bo: Bo eats his lunch at the Anchor at one, and met his wife there.", f"{INVITED} no"),
    (
        'The gazette: "Regatta! All welcome at the Quay, Tuesday 4 May, 2.30pm."',
        _filled("a regatta", "Tuesday 4 May", "2.30pm", "", "the Quay", "afternoon"),
    ),
)
CHANGE_INSTRUCTIONS = (
    "Say what some words mean for a get-together that was arranged earlier. If they change it, copy the words that "
    f'give the new day, time or place, and write "{NOTHING}" for any that stays as it was.'
)
OFF, CHANGED = "Do the words call it off?", "Do they give it a new day, time or place?"
CHANGE_EXAMPLES = (
    (
        'Arranged: a walk at the Quay on Monday at 3 pm\nAda: "Count me out on Monday, I have to work."',
        f"{OFF} yes",
    ),
    (
        'Arranged: choir at the Quay on Friday at 7 pm\nBo: "The Quay floods on Friday, so it\'s the chapel, at six."',
        f"{OFF} no\n{CHANGED} yes\nNew day: {NOTHING}\nNew time: six\nNew place: the chapel",
    ),
    (
        'Arranged: supper at the Anchor tomorrow at 8 pm\nCy: "My van has broken down. See you tomorrow!"',
        f"{OFF} no\n{CHANGED} no",
    ),
    (
        'Arranged: a regatta at the Quay on May 4 at 2 pm\nThe gazette: "The regatta is put back to 11 May."',
        f"{OFF} no\n{CHANGED} yes\nNew day: 11 May\nNew time: {NOTHING}\nNew place: {NOTHING}",
    ),
    (
        'Arranged: a sale at the Old School on Sunday\nBo: "No sale, I\'m afraid, not till further notice."',
        f"{OFF} yes",
    ),
    (
        'Arranged: tea at the Anchor on Friday at 4 pm\nAda: "I\'m away Friday. Saturday instead, an hour later?"',
        f"{OFF} no\n{CHANGED} yes\nNew day: Saturday\nNew time: an hour later\nNew place: {NOTHING}",
    ),
)


def read_arrangements(minds: Mapping[str, Agent], heard: Heard, now: datetime) -> None:
    """Those who know of an occasion that the words may bear on are first asked about that one."""
    groups: dict[str, dict[str, int]] = {}
    for name, ids in heard.memories.items():
        known = _in_question(minds[name], heard, ids[0], now)
        groups.setdefault(describe(known, now) if known else "", {})[name] = known.id if known else 0
    for arranged, group in groups.items():
        theirs, asker = heard.only(list(group)), minds[next(iter(group))]
        if "planning" not in asker.settings.without:
            asker.ask(Change(theirs, arranged, group) if arranged else Arrangement(theirs), now)


@dataclass(frozen=True)
class Arrangement(Reading):
    purpose = "arrangement"

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        blanks = [gate("invited", INVITED), Blank("what", "The event is", length=50)]
        blanks += [Blank(name.lower(), f"{name}:", length=40) for name in ("Day", "Starts", "Ends", "Place")]
        blanks.append(Blank("part", "It starts in the", PARTS))
        blanks += [Blank(f"going_{n}", first_name(name), STANCES) for n, name in enumerate(self._company, 1)]
        return self.form(mind, INSTRUCTIONS, self.heard.script, blanks, EXAMPLES)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        heard, source = self.heard, self.heard.memories[mind.name][0]
        entered = False
        if reply["invited"] == "yes":
            day = day_named(reply["day"], heard.time) or day_named(reply["starts"], heard.time)
            start = time_named(reply["starts"], reply["part"]) or _noon_of(reply["day"])
            if not start and (soon := shift_named(f"{reply['starts']} {reply['day']}")) and soon < DAY / 2:
                day, start = (heard.time + soon).date(), (heard.time + soon).time().replace(second=0)
            end = time_named(reply["ends"], near=start and _hours_after(start, 4))
            place = place_named(mind, given(reply["place"]), heard.speakers, heard.place)
            stance = reply[f"going_{self._company.index(mind.name) + 1}"] if mind.name in self._company else ""
            going = {STANCES[0]: True, STANCES[1]: False}.get(stance)
            teller = next((name for name in heard.speakers if name != mind.name), "")
            what = phrase(reply["what"]) or "a gathering"
            occasion = Occasion(now, mind.name, source, what, teller, day, start, end, place, going)
            entered = enter(mind, occasion, heard.memories[mind.name], now)
        if mind.stream[source].kind == "whisper":
            mind.ask(Intent.of(mind, mind.stream[source], booked=entered), now)

    def give_up(self, mind: Agent, now: datetime) -> None:
        self.conclude(mind, {"invited": "no"}, now)

    @property
    def _company(self) -> tuple[str, ...]:
        return self.heard.speakers if len(self.heard.speakers) > 1 else ()


@dataclass(frozen=True)
class Change(Reading):
    purpose = "change"

    arranged: str
    occasions: dict[str, int]  # each hearer's own

    def prompt(self, mind: Agent, now: datetime) -> Prompt:
        blanks = [Blank("off", OFF, YES_OR_NO, last_if="yes"), gate("changed", CHANGED)]
        blanks += [Blank(name, f"New {name}:", length=40) for name in ("day", "time", "place")]
        text = f"Arranged: {self.arranged}\n{self.heard.script}"
        return self.form(mind, CHANGE_INSTRUCTIONS, text, blanks, CHANGE_EXAMPLES)

    def conclude(self, mind: Agent, reply: Reply, now: datetime) -> None:
        old, heard = mind.occasions[self.occasions[mind.name]], self.heard
        if reply["off"] == "yes":
            call_off(mind, old, heard.memories[mind.name], now)
        elif reply["changed"] == "yes" and (new := self._changed(mind, old, reply)) != old:
            enter(mind, replace(new, time=now), heard.memories[mind.name], now)
        elif mind.name == next(iter(heard.memories)):
            mind.ask(Arrangement(heard), now)

    def _changed(self, mind: Agent, old: Occasion, reply: Reply) -> Occasion:
        heard, start = self.heard, time_named(reply["time"], near=old.start)
        if not start and old.start and (shift := shift_named(reply["time"])):
            start = (datetime.combine(heard.time, old.start) + shift).time()
        if not old.start and start:
            start = time_named(reply["time"], next((part for part in PARTS if part in heard.script), "evening"))
        day = day_named(reply["day"], heard.time) or old.day
        place = place_named(mind, given(reply["place"]), heard.speakers, heard.place) or old.place
        moved = start not in (None, old.start)
        return replace(old, day=day, start=start or old.start, end=None if moved else old.end, place=place)


def _in_question(mind: Agent, heard: Heard, first: int, now: datetime) -> Occasion | None:
    """The known occasion that is nearest to the words, if it is near at all, or came from the same mouth."""
    if mind.stream[first].kind == "seed" or not (known := upcoming(mind, now)):
        return None
    said = [mind.stream[id].claim for id in heard.memories[mind.name]]
    tellers = heard.speakers or ("",)
    fits = [
        max(mind.embeddings.similarity(describe(it, now), said)) + SAME_OCCASION * (it.teller in tellers)
        for it in known
    ]
    return known[fits.index(max(fits))] if max(fits) >= SAME_OCCASION else None


def _noon_of(words: str) -> time | None:
    """A time that was copied with the day, as in "tomorrow at 5 pm"."""
    return time_named(words.partition(" at ")[2])


def _hours_after(start: time, hours: int) -> time:
    return start.replace(hour=min(start.hour + hours, 23))
