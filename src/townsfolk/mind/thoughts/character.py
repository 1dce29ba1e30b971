"""Character: temperament, and the habits that the town file leaves unsaid, inferred once from the seed."""

from dataclasses import dataclass, replace
from datetime import datetime, time

from townsfolk.clock import Hours
from townsfolk.mind.dates import say_time
from townsfolk.mind.mind import Mind, Temperament
from townsfolk.mind.prompt import Blank, Prompt, Reply
from townsfolk.mind.thought import Thought

INSTRUCTIONS = "Read about a person. Are they shy, outgoing or neither? Then complete any other lines about them."
EXAMPLES = (
    (
        "- Ada used to work at the Mill\n- Ada is often up half the night\nAda is loud, funny.",
        "Ada is outgoing\nHas a job now: no\nAda goes to bed at 1 am\nAda gets up at 9 am",
    ),
    ("- Cy reads at the Quay\nCy is withdrawn, wary.", "Cy is shy\nHas a job now: no"),
    ("- Bo runs the Ship\nBo is brisk, kind, stubborn.", "Bo is neither\nHas a job now: yes\nWorkplace: the Ship"),
)
TEMPERAMENTS: dict[str, Temperament] = {"shy": "reserved", "neither": "even", "outgoing": "outgoing"}
BEDTIMES = {say_time(time(hour)): time(hour) for hour in (21, 22, 23, 0, 1, 2)}
RISINGS = {say_time(time(hour)): time(hour) for hour in range(5, 11)}
OFFICE_HOURS = Hours(time(9), time(17))


@dataclass(frozen=True)
class Character(Thought):
    purpose = "character"

    @classmethod
    def of(cls, mind: Mind, now: datetime) -> "Character":
        return cls(evidence=mind.recall(f"{mind.first}'s job, company, and when they sleep", now, 5))

    def prompt(self, mind: Mind, now: datetime) -> Prompt:
        blanks = [Blank("temperament", f"{mind.first} is", tuple(TEMPERAMENTS))]
        if mind.habits.workplace is None and (places := self._workplaces(mind)):
            blanks.append(Blank("employed", "Has a job now:", ("yes", "no")))
            blanks.append(Blank("workplace", "Workplace:", (*places, "none")))
        if mind.habits.sleep is None:
            blanks.append(Blank("bedtime", f"{mind.first} goes to bed at", tuple(BEDTIMES)))
            blanks.append(Blank("rising", f"{mind.first} gets up at", tuple(RISINGS)))
        text = f"{mind.list_memories(self.evidence, now)}\n{mind.introduce()}"
        return Prompt(INSTRUCTIONS, text, tuple(blanks), EXAMPLES, creative=False)

    def conclude(self, mind: Mind, reply: Reply, now: datetime) -> None:
        habits = replace(mind.habits, time=now, temperament=TEMPERAMENTS[reply["temperament"]])
        if reply.get("employed") == "yes" and (place := mind.surroundings.places.get(reply["workplace"])):
            habits = replace(habits, workplace=place.place, shift=_shift(place.hours))
        if "bedtime" in reply:
            habits = replace(habits, sleep=Hours(BEDTIMES[reply["bedtime"]], RISINGS[reply["rising"]]))
        mind.write(habits)

    def _workplaces(self, mind: Mind) -> list[str]:
        """The public places that the seed names in the same breath as earning a living."""
        seeds = list(mind.stream.seeds())
        likeness = mind.meanings.likeness(f"{mind.first} has a job there, or runs it", [s.text for s in seeds])
        ranked = [seed.text for _, seed in sorted(zip(likeness, seeds, strict=True), key=lambda p: -p[0])]
        named = dict.fromkeys(name for text in ranked for name in mind.surroundings.named_in(text))
        return [name for name in named if not mind.surroundings.places[name].private][:3]


def _shift(opening: Hours | None) -> Hours:
    """Eight hours from opening, or until closing if that is sooner."""
    if opening is None:
        return OFFICE_HOURS
    after_eight = opening.start.replace(hour=(opening.start.hour + 8) % 24)
    still_open = datetime.combine(datetime(2000, 1, 1), after_eight) in opening
    return Hours(opening.start, after_eight if still_open else opening.end)
