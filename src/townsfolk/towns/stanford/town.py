"""A Stanford simulation as a town file, with its map and memories in files beside it."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from townsfolk.errors import BadInput
from townsfolk.text.hours import spell_hours
from townsfolk.text.names import first_name
from townsfolk.towns.kinds import HOME
from townsfolk.towns.maps.export import map_files
from townsfolk.towns.maps.match import kind_of
from townsfolk.towns.stanford.files import Known, Meta, Node, Position, Scratch, read_history, read_json
from townsfolk.towns.stanford.language import language_of
from townsfolk.towns.stanford.maze import Maze
from townsfolk.towns.stanford.memories import ImportedMemories, idle_states
from townsfolk.towns.stanford.routine import sleep_in, work_in
from townsfolk.towns.stanford.wording import statements
from townsfolk.towns.yaml_writer import OneLine, as_yaml
from townsfolk.world.names import Names
from townsfolk.world.places import Tile

HEADING = """\
# Imported from a simulation of Generative Agents (Park et al., 2023), github.com/joonspk-research/generative_agents.
# Jobs, sleep and opening hours are given where a description states them, and are otherwise inferred in the run.
"""

Entry = dict[str, Any]


class Import:
    """`files` are what to write, the town file last. The rest is for a report."""

    def __init__(self, storage: Path, assets: Path, history: Path | None, out: Path, language: str | None) -> None:
        if not (storage / "reverie").is_dir():
            raise BadInput(f"{storage} has no folder 'reverie'. Give one simulation's folder, from 'storage'.")
        if not (assets / "matrix").is_dir():
            raise BadInput(f"{assets} has no folder 'matrix'. Give a map's folder, like static_dirs/assets/the_ville.")
        self._out, self._meta = out, read_json(storage / "reverie" / "meta.json", Meta)
        self.maze, names = Maze(assets), self._meta.persona_names
        self.files = map_files(self.maze.rows(), self.maze.shapes, map := out.with_name(f"{out.stem}-map.tmj"))
        self.counts: Counter[str] = Counter()
        self._history, strangers = read_history(history, names) if history else ({}, [])
        self.notes = [f"Left out of the history, as not in this simulation: {', '.join(strangers)}"] * bool(strangers)
        self._positions = read_json(storage / "environment" / f"{self._meta.step}.json", dict[str, Position])
        self._first_names = Counter(first_name(name) for name in names if name.strip())

        if odd := next((name for name in names if not re.fullmatch(r"[^./\\\0\s][^/\\\0]*", name)), None):
            raise BadInput(f"{odd!r} cannot be a persona's name, as it is not the name of a folder.")
        folders = {name: storage / "personas" / name / "bootstrap_memory" for name in names}
        scratches = {name: read_json(folder / "scratch.json", Scratch) for name, folder in folders.items()}
        paths = {name: folder / "associative_memory" / "nodes.json" for name, folder in folders.items()}
        self._nodes = {name: read_json(path, dict[str, Node]) if path.exists() else {} for name, path in paths.items()}
        self._idle = idle_states((node for nodes in self._nodes.values() for node in nodes.values()), names)
        if not language and (language := language_of(self._prose(scratches.values()))):
            self.notes.append(f"The text is in {language}, so people will speak it. If not, change 'language'.")
        self._homes = {name: self._home(name, scratch) for name, scratch in scratches.items()}
        homes = {home for home, _ in self._homes.values()}
        self.places = {name: {"name": name, "kind": self._kind(name, homes)} for name in self.maze.tree}
        self.people = [self._person(name, scratches[name], folders[name]) for name in names]
        self.start = self._meta.curr_time
        town = {
            "name": self.maze.name.title(),
            "start": self.start.isoformat(" ", "minutes"),
            "language": language,
            "map": map.name,
            "places": [
                OneLine(place) for place in self.places.values() if place["kind"] != "place" or "hours" in place
            ],
            "people": self.people,
        }
        self.files[out] = (HEADING + as_yaml({key: value for key, value in town.items() if value})).encode()

    def _prose(self, scratches: Iterable[Scratch]) -> str:
        """What was written about the people, or else what they remember."""
        about = [text for it in scratches for text in (it.learned, it.currently, it.lifestyle, it.daily_plan_req)]
        about += (text for texts in self._history.values() for text in texts)
        return " ".join(about).strip() or " ".join(n.description for it in self._nodes.values() for n in it.values())

    def _position(self, name: str) -> Tile | None:
        if not (saved := self._positions.get(name)):
            return None
        if (tile := self.maze.nearest_open(saved.x, saved.y)) != (saved.x, saved.y):
            self.notes.append(f"{name} cannot stand on tile {saved.x}, {saved.y}, so starts on {tile[0]}, {tile[1]}.")
        return tile

    def _home(self, name: str, scratch: Scratch) -> tuple[str, str | None]:
        _, sector, arena, *_ = *scratch.living_area.split(":"), "", ""
        places = Names("place", self.maze.tree)
        if not (home := places.get(sector)):
            raise BadInput(f"{name} lives in '{scratch.living_area}', which is not on this map. Check --assets.")
        return home, Names("room", self.maze.tree[home]).get(arena)

    def _kind(self, place: str, homes: set[str]) -> str:
        """An empty house is known by its beds, unless its name is that of an inn, a clinic or the like."""
        kinds = set(map(kind_of, place.split())) - {"place"}
        beds = any("bed" in things for things in self.maze.tree[place].values())
        housing = HOME in kinds or not kinds
        return HOME if housing and (beds or place in homes) else kind_of(place)

    def _person(self, name: str, scratch: Scratch, folder: Path) -> Entry:
        called = first_name(name) if self._first_names[first_name(name)] == 1 else name
        life, lifestyle, day, history = (
            statements(texts, called, self.places)
            for texts in (
                [scratch.learned, scratch.currently],
                [scratch.lifestyle],
                re.split(r"(?:^|\s)\d+[.)] ", scratch.daily_plan_req),
                self._history.get(name, []),
            )
        )
        (home, bedroom), sleep = self._homes[name], sleep_in(scratch.lifestyle)
        workplaces = [place for place, site in self.places.items() if site["kind"] != HOME or place == home]
        if (work := work_in(first_name(name), life, day, workplaces, sleep)) and work.opens and work.place != home:
            self.places[work.place].setdefault("hours", spell_hours(work.hours))
        person = {
            "name": name,
            "age": scratch.age,
            "traits": scratch.innate,
            "home": home,
            "bedroom": bedroom,
            "work": work and OneLine(place=work.place, hours=spell_hours(work.hours)),
            "sleep": sleep and spell_hours(sleep),
            "position": self._position(name),
            "about": [*life, *lifestyle, *day, *history],
            "knows": self._known(read_json(folder / "spatial_memory.json", Known)),
            "memories": self._memories(name),
        }
        return {key: value for key, value in person.items() if value}

    def _known(self, worlds: Known) -> list[str]:
        places, known = Names("place", self.maze.tree), []
        for sector, arenas in (pair for sectors in worlds.values() for pair in sectors.items()):
            if place := places.get(sector):
                seen = Names("room", arenas)
                rooms = [f"{place}:{room}" for room in self.maze.tree[place] if seen.get(room)]
                known += rooms if 0 < len(rooms) < len(self.maze.tree[place]) else [place]
        return known

    def _memories(self, name: str) -> str | None:
        stream = ImportedMemories(name, self._nodes[name], self._meta.curr_time, self._idle)
        self.counts += stream.counts
        if not stream.memories:
            return None
        file = f"{self._out.stem}-memories/{name}.jsonl"
        lines = (f"{memory.model_dump_json(exclude_defaults=True)}\n" for memory in stream.memories)
        self.files[self._out.parent / file] = "".join(lines).encode()
        return file
