"""Playing: a user talks under a persona, or walks and speaks as a resident or a visitor.

These check an input and leave it in the inbox. `puppets` carries it out.
"""

from townsfolk.engine.inputs import find_person, one_line
from townsfolk.engine.loading import world_of
from townsfolk.errors import BadInput
from townsfolk.store.runfile import RunFile
from townsfolk.world.map import SOLID
from townsfolk.world.names import Names, fold
from townsfolk.world.places import Tile

LONGEST_NAME, LONGEST_LINE = 60, 600


def talk(run: RunFile, name: str, persona: str, text: str) -> None:
    """Say something that a resident will answer and remember, as someone who is not on the map."""
    name, persona = find_person(run, name), one_line(persona, "persona", LONGEST_NAME)
    if namesake := _resident(run, persona):
        raise BadInput(f"{namesake} lives here. Play them, or choose another persona.")
    run.post("talk", {"person": persona, "to": name, "text": one_line(text, "line", LONGEST_LINE)})


def play(run: RunFile, typed: str) -> str:
    """Take over a resident, or under any other name come as a visitor. Returns the name in full."""
    typed = one_line(typed, "name", LONGEST_NAME)
    name = _resident(run, typed) or typed
    run.post("play", {"person": name})
    return name


def walk(run: RunFile, name: str, to: Tile) -> None:
    name, world, (x, y) = _player(run, name), world_of(run), to
    if not (0 <= x < world.map.width and 0 <= y < world.map.height) or world.map.rows[y][x] in SOLID:
        raise BadInput("Nobody can stand there.")
    world.route(world.map.places[0].door, to)  # refuses a tile that is walled in
    run.post("walk", {"person": name, "to": to})


def say(run: RunFile, name: str, text: str, to: str = "") -> None:
    """With no `to`, the line is for whoever they are talking with, or else whoever is nearest."""
    name, to = _player(run, name), to and (Names("player", players(run)).get(to) or find_person(run, to))
    run.post("say", {"person": name, "to": to, "text": one_line(text, "line", LONGEST_LINE)})


def leave(run: RunFile, name: str) -> None:
    run.post("leave", {"person": _player(run, name)})


def players(run: RunFile) -> list[str]:
    """Who is played, once the inputs still waiting have been taken."""
    query = "SELECT json_extract(data, '$.person'), kind FROM inbox WHERE kind IN ('play', 'leave') ORDER BY id"
    return [name for name, last in dict(run.db.execute(query)).items() if last == "play"]


def _player(run: RunFile, typed: str) -> str:
    if name := Names("player", players(run)).get(typed):
        return name
    raise BadInput(f"Nobody is playing {typed[:LONGEST_NAME]!r}.")


def _resident(run: RunFile, typed: str) -> str | None:
    names = [person["name"] for person in run.fact("town")["people"]]
    meant = any(fold(typed) in (fold(name), fold(name.split()[0])) for name in names)
    return find_person(run, typed) if meant else None
