"""Importing a small simulation in the Stanford format."""

import json
from datetime import time
from pathlib import Path

import pytest
from scripted import go_on, read, start, written

from townsfolk.clock import Hours
from townsfolk.engine.records import Walk
from townsfolk.towns.load import load_town
from townsfolk.towns.stanford.routine import sleep_in, work_in
from townsfolk.towns.stanford.wording import statements

# A flat (f, with its bed b) lies behind a bakery (s, with its oven o). A cottage (c, with its bed d) stands apart.
MAZE = """
#####.#####
#bff#.#dcc#
##f##.#ccc#
#oss#.##c##
#sss#......
##s##......
...........
""".strip().splitlines()
LAYERS = {
    "sector": {"bf": "Nora Quill's flat", "os": "The Millers Bakehouse", "dc": "Pike cottage "},
    "arena": {"bf": "Nora Quill's flat, main room", "os": "The Millers Bakehouse, shop", "dc": "Pike cottage, den"},
    "game_object": {"bd": "<all>, bed", "o": "<all>, oven"},
}
NORA = {
    "learned": "Nora Quill is the head baker of the Miller Bakehouse. They are fond of owls.",
    "lifestyle": "Nora Quill goes to bed around 9pm, awakes up around 4:30am.",
    "daily_plan_req": "Nora Quill opens The Millers Bakehouse at 6am, and bakes until 2pm, when she closes it.",
    "living_area": "Dell:Nora Quill's flat:main room",
}
OMAR = {"learned": "Omar Pike is a retired clerk of The Millers Bakehouse.", "living_area": "Dell:Pike cottage:den"}
TALK = [["Omar Pike", "My goat ran off."], ["Nora Quill", "I will look tomorrow."]]
NODES = [
    ("event", "06:00", "oven is idle", []),
    ("thought", "06:00", "Nora Quill hides a key.", None),
    ("event", "06:10", "Nora Quill is kneading dough", []),
    ("event", "06:20", "Nora Quill is kneading dough", []),
    ("chat", "07:00", "conversing about a goat", TALK),
    ("thought", "07:30", "Nora Quill works hard", ["node_1", "node_4", "node_3", "node_99"]),
    ("thought", "08:00", "Nora Quill works hard", ["node_6"]),
    ("thought", "08:10", "Nora Quill is tired", "node_7"),
    ("event", "08:10", "Omar Pike is conversing about a goat", []),
]
IMPORT = "import", "stanford", "sim", "--assets", "dell", "--out", "out/dell.yaml"


def write(path, content):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")


@pytest.fixture
def simulation(command):
    write("dell/matrix/maze_meta_info.json", {"world_name": "dell", "maze_width": 11, "maze_height": 7})
    write("dell/matrix/maze/collision_maze.csv", ", ".join("9" if tile == "#" else "0" for tile in "".join(MAZE)))
    for layer, blocks in LAYERS.items():
        ids = {tile: id for id, tiles in enumerate(blocks, 1) for tile in tiles}
        write(f"dell/matrix/maze/{layer}_maze.csv", ", ".join(str(ids.get(tile, 0)) for tile in "".join(MAZE)))
        rows = (f"{id}, Dell, {name}" for id, name in enumerate(blocks.values(), 1))
        write(f"dell/matrix/special_blocks/{layer}_blocks.csv", "\n".join(rows))
    names = ["Nora Quill", "Omar Pike"]
    write("sim/reverie/meta.json", {"curr_time": "March 1, 2027, 08:20:30", "step": 12, "persona_names": names})
    write("sim/environment/12.json", {"Nora Quill": {"x": 3, "y": 4}, "Omar Pike": {"x": 9, "y": 6}})
    nodes = {
        f"node_{count}": {"node_count": count, "type": type, "created": f"2027-03-01 {clock}:10"}
        | {"description": text, "poignancy": count, "filling": filling}
        for count, (type, clock, text, filling) in reversed(list(enumerate(NODES, 1)))
    }
    for name, scratch, memories in zip(names, (NORA, OMAR), (nodes, {}), strict=True):
        folder = f"sim/personas/{name}/bootstrap_memory"
        write(f"{folder}/scratch.json", {"name": name, "age": 40, "innate": "calm", **scratch})
        write(f"{folder}/spatial_memory.json", {"Dell": {"Pike cottage": {"den": ["bed"]}, "Nowhere": {}}})
        write(f"{folder}/associative_memory/nodes.json", memories)
    write(
        "history.csv", '\ufeffName,Whisper\r\nomar pike,"You miss your goat; Nora works at The Millers Bakehouse;"\r\n'
    )
    return command


def test_the_town_file_has_the_people_their_jobs_and_their_history(simulation):
    assert simulation(*IMPORT, "--history", "history.csv").code == 0
    town = load_town("out/dell.yaml")
    nora, omar = town.people
    assert (town.name, str(town.start)) == ("Dell", "2027-03-01 08:20:00")
    assert [(site.kind, site.hours) for site in town.places] == [
        ("home", None),
        ("place", nora.work.hours),
        ("home", None),
    ]
    assert (nora.work.place, str(nora.work.hours), str(nora.sleep)) == (
        "The Millers Bakehouse",
        "06:00-14:00",
        "21:00-04:30",
    )
    assert "Nora is fond of owls" in nora.about
    assert (omar.work, omar.no_workplace, omar.sleep, omar.knows) == (None, False, None, ["Pike cottage"])
    assert omar.about.endswith("; Omar misses Omar's goat; Nora works at The Millers Bakehouse")


def test_a_saved_simulation_goes_on_from_its_positions_and_memories(simulation):
    report = simulation(*IMPORT).out
    assert "kept 5 of 9, and 2 lines of talk. Left out 1 idle sights and 3 repeats" in report
    state = go_on(path := start(Path("run.db"), "out/dell.yaml"), 1)
    memories = {memory["id"]: memory for memory in read(path, "memories") if memory["time"] < "2027-03-01T08:15"}
    assert [
        (memory["time"][11:16], memory["kind"], memory["text"], [memories[id]["text"][-9:] for id in memory["sources"]])
        for memory in memories.values()
    ] == [
        ("06:00", "seed", "Nora Quill hides a key.", []),
        ("06:10", "observation", "Nora Quill is kneading dough", []),
        ("07:00", "conversation", 'Omar Pike said to Nora Quill: "My goat ran off."', []),
        ("07:00", "conversation", 'Nora Quill said to Omar Pike: "I will look on Tuesday, March 2."', []),
        ("07:00", "conversation", "Nora Quill was conversing about a goat", ['ran off."', 'March 2."']),
        ("07:30", "reflection", "Nora Quill works hard", ["ing dough"]),
        ("08:10", "reflection", "Nora Quill is tired", ["orks hard"]),
    ]
    assert [written(path, Walk, name)[0].corners for name in state.minds] == [((3, 4),), ((9, 6),)]
    nora, omar = state.minds.values()
    assert "Omar Pike" in nora.old_ties and "Pike cottage" in nora.surroundings.places
    assert not omar.habits.workplace
    assert simulation("verify", path).code == 0
    (recalled,) = nora.recall("Whose goat ran off?", state.town.start, 1)
    assert "goat" in nora.stream[recalled].text


@pytest.mark.parametrize(
    ("saved", "start"), [((0, 1), (1, 1)), ((2, 5), (2, 5)), ((40, 9), (10, 6)), ((-1, 6), (0, 6))]
)
def test_someone_on_a_blocked_tile_starts_on_the_nearest_open_one(simulation, saved, start):
    write("sim/environment/12.json", {"Nora Quill": dict(zip("xy", saved, strict=True))})
    done = simulation(*IMPORT)
    assert (done.code, load_town("out/dell.yaml").people[0].position) == (0, start)
    assert ("Nora Quill cannot stand on tile" in done.err) == (saved != start)


@pytest.mark.parametrize(
    "history",
    [
        'agents,whispers\nOmar Pike,"You sing; You dance"',
        '姓名,低语\nOmar Pike,"You sing; You dance"',
        'Omar Pike,"You sing; You dance"',
        "Omar Pike,You sing; You dance",
        'My notes;\nWho;What\nOmar Pike;"You sing; You dance"',
        "Whisper,Name\nYou sing; You dance,Omar Pike",
    ],
)
def test_a_history_is_read_whatever_its_titles(simulation, history):
    write("history.csv", history)
    done = simulation(*IMPORT, "--history", "history.csv")
    assert "Left out of the history" not in done.err
    assert load_town("out/dell.yaml").people[1].about.endswith("Omar sings; Omar dances")


def describe(text):
    for name, scratch in (("Nora Quill", NORA), ("Omar Pike", OMAR)):
        about = {"name": name, "learned": text, "living_area": scratch["living_area"]}
        write(f"sim/personas/{name}/bootstrap_memory/scratch.json", about)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Nora is in year nine at The Millers Bakehouse.", None),
        ("Nora是面包店的老板。", "Chinese"),
        ("Noraはパン屋の店主です。", "Japanese"),
    ],
)
def test_what_the_files_do_not_say_is_left_out(simulation, text, language):
    describe(text)
    assert simulation(*IMPORT).code == 0
    town, typed = load_town("out/dell.yaml"), Path("out/dell.yaml").read_text("utf-8")
    assert (town.language, town.people[0].no_workplace, len(town.places)) == (language, False, 3)
    assert "work:" not in typed and "kind: place" not in typed


@pytest.mark.parametrize("text", ["Nora tient la boulangerie du village depuis dix ans.", "Надя держит пекарню."])
def test_a_language_that_its_script_does_not_tell_is_asked_for(simulation, text):
    describe(text)
    refused = simulation(*IMPORT)
    assert (refused.code, "--language" in refused.err, Path("out").exists()) == (2, True, False)
    assert simulation(*IMPORT, "--language", "Other").code == 0
    assert load_town("out/dell.yaml").language == "Other"


@pytest.mark.parametrize("state", ["空闲", "inactif"])
def test_idle_sights_and_plans_are_known_in_any_language(simulation, state):
    sights = [(thing, state, 1) for thing in ("炉子", "床", "Omar Pike")]
    sights += [("Nora Quill", "睡觉", 1), ("炉子", "着火", 8), ("床", "着火", 8)]
    nodes = [{"type": "event", "object": doing, "description": who + doing, "poignancy": n} for who, doing, n in sights]
    nodes.append({"type": "thought", "description": "今天的计划", "keywords": ["plan"]})
    nodes = {str(n): it | {"node_count": n, "created": "2027-03-01 06:00:00"} for n, it in enumerate(nodes)}
    write("sim/personas/Nora Quill/bootstrap_memory/associative_memory/nodes.json", nodes)
    assert "Left out 3 idle sights" in simulation(*IMPORT).out
    memories = load_town("out/dell.yaml").people[0].memories
    assert [memory.kind for memory in memories] == ["observation"] * 3 + ["plan"]


@pytest.mark.parametrize(
    ("path", "content", "words"),
    [
        ("sim/reverie/meta.json", "{", "meta.json: Invalid JSON"),
        ("sim/personas/Omar Pike/bootstrap_memory/scratch.json", {"name": "O"}, "living_area: Field required"),
        ("dell/matrix/maze/arena_maze.csv", "1, 2", "arena_maze.csv does not hold 11 by 7"),
        ("history.csv", "Who\nNora Quill", "Name,Whisper"),
        ("history.csv", "Name,Whisper\nOmar Pike,You sing, and dance", "line 2: Too many cells"),
        ("out/dell.yaml", "mine", "dell.yaml already exists"),
    ],
)
def test_a_bad_file_is_named(simulation, path, content, words):
    write(path, content)
    result = simulation(*IMPORT, "--history", "history.csv")
    assert result.code == 2 and words in result.err


def test_a_folder_is_no_name_for_the_town_file(simulation):
    result = simulation(*IMPORT, "--out", ".")
    assert result.code == 2 and "directory" in result.err


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("You are loud, but you don't mind", "Al is loud, but Al doesn't mind"),
        ("You've known Bo since she helped you move", "Al has known Bo since she helped Al move"),
        ("You and Bo are friends and you two fish", "Al and Bo are friends and the two fish"),
        ("You really often try *hard*", "Al really often tries hard"),
        ("You moved here, so you can rely on nobody", "Al moved here, so Al can rely on nobody"),
        ("You rely on your aunt", "Al relies on Al's aunt"),
        ('You say "thank you" a lot', 'Al says "thank you" a lot'),
    ],
)
def test_statements_are_put_in_the_third_person(said, meant):
    assert statements([said], "Al", []) == [meant]


@pytest.mark.parametrize(
    ("life", "day", "work"),
    [
        ("Al is a nurse at Fir Clinic", "Al goes to Fir Clinic", "Fir Clinic 09:00-17:00"),
        ("Al is a patient at Fir Clinic", "", None),
        ("Al is a member of Old Mill", "Al stays at home", None),
        ("Al runs the Old Mill", "Al is at the Old Mill 7:30am-3pm", "Old Mill 07:30-15:00"),
        ("Al is a cook", "At 6 p.m. Al goes to work at Old Mill", "Old Mill 18:00-23:00"),
        ("Al is a cook", "1. Wake at 7am 2. Open Old Mill at noon 3. Dine at 8pm", "Old Mill 12:00-17:00"),
        ("Al works nights at Fir Clinic", "Al is at Fir Clinic from 14:00 to 22:00", "Fir Clinic 14:00-22:00"),
        ("Al is a cook at Old Mill", "Al is at Old Mill from 8:30 until 4:30", "Old Mill 08:30-16:30"),
        ("Al is a pupil at Old Mill", "Al goes to Old Mill early. Al eats at 1pm", "Old Mill 08:00-17:00"),
        ("Al is a regular at Old Mill", "Al likes to work at Old Mill", None),
        ("Al is a former nurse at Fir Clinic", "Al walks round Old Mill at 8am", None),
        ("Al lives with Bo, who is a nurse at Fir Clinic", "", None),
        ("Al's wife works at Fir Clinic", "", None),
        ("Al is a poet who is working on a poem at Old Mill", "", None),
    ],
)
def test_a_job_is_read_from_a_description(life, day, work):
    places = ["Fir Clinic", "Old Mill"]
    found = work_in("Al", *(statements([text], "Al", places) for text in (life, day)), places, Hours(time(23), time(7)))
    assert (found and f"{found.place} {found.hours}") == work


@pytest.mark.parametrize(
    ("lifestyle", "sleep"),
    [
        ("Al goes to bed around midnight, awakes up around 7amam, eats around 17:30pm.", "00:00-07:00"),
        ("Al wakes at 5:30 AM and sleeps at 9 PM", "21:00-05:30"),
        ("Al goes to bed at 11:30, and gets up at 6:15", "23:30-06:15"),
        ("Al goes to bed late, and eats at 6pm", "None"),
    ],
)
def test_sleep_is_read_from_a_lifestyle(lifestyle, sleep):
    assert str(sleep_in(lifestyle)) == sleep
