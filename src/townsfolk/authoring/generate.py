"""A whole town from a description, in a number of model calls that does not grow past a few dozen."""

from random import Random

from townsfolk.authoring.person_prompts import add_details, ask_details
from townsfolk.authoring.population import Population
from townsfolk.authoring.replies import Asker
from townsfolk.authoring.setting import usual_setting
from townsfolk.authoring.setting_prompts import ask_setting
from townsfolk.authoring.town_file import town_file


async def invent(description: str, size: int, seed: int, ask: Asker) -> str:
    """The text of a town file."""
    chance, setting = Random(f"{seed} {description}"), await ask_setting(description, size, ask)
    population = Population(setting, size, chance)
    add_details(population.people, await ask_details(population.people, setting, ask), setting, chance)
    return town_file(setting, population, chance)


def ordinary_town(size: int, seed: int) -> str:
    """The text of a town file, with no model."""
    chance, setting = Random(seed), usual_setting(size)
    population = Population(setting, size, chance)
    add_details(population.people, [], setting, chance)
    return town_file(setting, population, chance)
