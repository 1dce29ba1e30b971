"""A whole town from a description, in a number of model calls that does not grow past a few dozen."""

from random import Random

from townsfolk.authoring.asking import Ask
from townsfolk.authoring.census import Census
from townsfolk.authoring.imagining import imagine
from townsfolk.authoring.portraits import flesh_out, portray
from townsfolk.authoring.setting import usual_setting
from townsfolk.authoring.writing import write_out


async def invent(description: str, size: int, seed: int, ask: Ask) -> str:
    """The text of a town file."""
    chance, setting = Random(f"{seed} {description}"), await imagine(description, size, ask)
    census = Census(setting, size, chance)
    flesh_out(census.people, await portray(census.people, setting, ask), setting, chance)
    return write_out(setting, census, chance)


def ordinary_town(size: int, seed: int) -> str:
    """The text of a town file, with no model."""
    chance, setting = Random(seed), usual_setting(size)
    census = Census(setting, size, chance)
    flesh_out(census.people, [], setting, chance)
    return write_out(setting, census, chance)
