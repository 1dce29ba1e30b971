"""Thoughts that change what a person does right now."""

from cast import Case, at, full, place_for, with_day
from trial import Trial
from wording import has, is_doing

from townsfolk.clock import HOUR
from townsfolk.mind.perception import hear_inner_voice, see_object, see_person
from townsfolk.mind.planning.plan import Entry


async def reaction(trial: Trial, case: Case) -> None:
    mind, now = with_day(trial.mind()), at(14)
    place = place_for(mind, case["at"])
    mind.schedule(now, "day", [Entry(now, now + HOUR, case["doing"], place, "free", True)])
    objects = mind.surroundings.objects(place)
    if "object" in case:
        room = next(room for room, name in objects if name == case["object"])
        see_object(mind, place, room, case["object"], case["is"], True, now)
    else:
        see_person(mind, full(case["sees"]), case["is"], place, objects[0][0], True, now)
    await trial.think(mind)
    entry = next((part for part in mind.plan.day.entries if part.motive == "reaction"), None)
    if "says" not in case:
        return trial.check("carries-on", entry is None)
    trial.check("reacts", entry)
    if entry:
        trial.check("phrase", is_doing(entry.text))
        trial.check("fitting", has(entry.text, case["says"]))
        if "object" in case:
            mended = not has(entry.leaves, case["is"]) or has(entry.leaves, r"no longer|not\b")
            trial.check("mended", mended, entry.leaves)
    return None


async def impulse(trial: Trial, case: Case) -> None:
    mind, now = with_day(trial.mind()), at(11)
    hear_inner_voice(mind, case["words"], now)
    await trial.think(mind, "impulse", "invitation")
    entry = next((part for part in mind.plan.day.entries if part.motive in ("reaction", "appointment")), None)
    trial.check("acts", entry)
    if entry:
        trial.check("phrase", is_doing(entry.text), entry.text)
        trial.check("fitting", has(entry.text, case["says"]), entry.text)
        trial.check("place", entry.place in [place_for(mind, name) for name in case["at"].split("|")], entry.place)
        if "hour" in case:
            trial.check("time", entry.start == at(case["hour"]), entry.start)
