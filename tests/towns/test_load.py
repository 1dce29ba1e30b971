import re

import pytest

from townsfolk.errors import BadInput
from townsfolk.towns.load import load_town
from townsfolk.towns.schema import Town

CLEAN = """\
name: Fenby
start: 2027-03-01 07:00
places:
  - {name: Reed Cafe, kind: cafe, hours: 08:00-20:00}
  - name: Lock house
    kind: home
    rooms: {kitchen: [stove, table], bedroom: [bed]}
people:
  - name: Una Marsh
    age: 34
    traits: friendly, stubborn
    home: Lock house
    work: {place: Reed Cafe, hours: 08:00-20:00}
    sleep: 23:00-06:00
    about: Una owns Reed Cafe; Una keeps geese
measure:
  - name: geese
    question: Who keeps geese?
    keywords: [geese]
    gathering: {place: Reed Cafe, start: 2027-03-02 17:00, end: 2027-03-02 19:00}
"""


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("name: Fenby", "\ufeffname: Fenby"),
        ("\n", "\r\n"),
        ("08:00-20:00", "8:00-20:00"),
        ("08:00-20:00", "8am \u2013 8pm"),
        ("2027-03-01 07:00", "2027-03-01"),
        ("2027-03-01 07:00", "2027-03-01T07:00:00"),
        ("home: Lock house", "Home: lock  HOUSE"),
        ("place: Reed Cafe", "place: reed cafe"),
        ("kind: home", "kind: House."),
        (": ", ":\u00a0"),
        ("friendly, stubborn", "[friendly, stubborn]"),
        ("Una owns Reed Cafe; Una keeps geese", "\n      - Una owns Reed Cafe;\n      - Una keeps geese"),
        ("{place: Reed Cafe, hours: 08:00-20:00}", "Reed Cafe"),
        ("age: 34", "age: '34'\n    bedroom:"),
        ("age: 34", "<<: {age: 34, home: elsewhere}"),
        ("[geese]", "geese"),
        (
            "{kitchen: [stove, table], bedroom: [bed]}",
            "\n      - kitchen: stove, table\n      - bedroom: bed",
        ),
        ("measure:", "  -\nmeasure:"),
        ("Una owns Reed Cafe; Una keeps geese", "|\n      Una owns\n      Reed Cafe; Una keeps geese"),
        ("{place: Reed Cafe, hours: 08:00-20:00}", "Reed Cafe, 8am to 8pm"),
        ("{place: Reed Cafe, hours: 08:00-20:00}", "Reed Cafe (08:00-20:00)"),
        ("{place: Reed Cafe, hours: 08:00-20:00}", "{place: Reed Cafe, hours:}"),
        ("23:00-06:00", "\uff12\uff13\uff1a\uff10\uff10\uff5e\uff16\uff1a\uff10\uff10"),
        *(("23:00-06:00", typed) for typed in ("11:00-06:00", "11-6", "{start: 11:00, end: 6}", "11:00:00-6:00:00")),
        ("08:00-20:00", "{start: 08:00, end: 8pm}"),
        ("age: 34", "age: &years 34"),
        ("name: Fenby", "%YAML 1.2\n---\nname: Fenby"),
        ("19:00}\n", "19:00}\n---\n"),
    ],
)
def test_a_file_as_people_type_it_gives_the_same_town(read, clean, typed):
    assert clean in CLEAN
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


@pytest.mark.parametrize("name", ["No", "007", "1e3", "True", "Null", "\u7f8e\u54b2"])
def test_any_word_is_a_name(read, name):
    assert read(CLEAN.replace("Una Marsh", name)).people[0].name == name


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("traits:", "trats:", "line 11: people.trats: Unknown key. Did you mean 'traits'?"),
        (
            "home: Lock house",
            "home: Lok house",
            "line 12: people.home: There is no place called 'Lok house'. Did",
        ),
        ("    home: Lock house\n", "", "line 9: people.home: This is missing"),
        ("name: Lock house", "name: reed cafe", "line 5: places.name: The name 'reed cafe' is used twice"),
        ("Una Marsh", "'Dr: Una'", "line 9: people.name: 'Dr: Una' has a colon"),
        ("23:00-06:00", "10:00-18:00", "line 14: people.sleep: Work (08:00-20:00) leaves no time to sleep"),
        ("23:00-06:00", "9-5", "line 14: people.sleep: '9-5' could be 9am-5pm (09:00-17:00) or 9pm-5am"),
        ("kind: home", "kind: hoem", "line 6: places.kind: 'hoem' is not a kind. Did you mean 'home'?"),
        ("age: 34", "age: old", "line 10: people.age: Expected a whole number"),
        ("age: 34", "bedroom: bedrom", "line 10: people.bedroom: Lock house has no room 'bedrom'. Did you"),
        ("age: 34", "name: Ivo", "line 10: 'name' is given twice"),
        ("keeps geese\n", "says: hello\n", "line 15: Not valid YAML"),
        ("    age", "\tage", "line 10: Not valid YAML"),
        ("19:00", "16:00", "line 20: measure.gathering: The gathering must end after it starts"),
        ("Una Marsh", "x" * 101, "line 9: people.name: This is longer than the limit of 100"),
        ("Fenby", "&a [*a]", "no whole '&a' comes before it"),
        ("Fenby", "[" * 100_000, "Nested more than 20"),
        ("Fenby", "&a " + "[" * 15 + "]" * 15 + "\nx: " + "[" * 15 + "*a" + "]" * 15, "line 2: Nested more than 20"),
        ("people:", "---\npeople:", "line 9: A second document"),
        ("traits:", "personality:", "line 11: people.personality: Unknown key. Did you mean 'traits'?"),
        (
            CLEAN[CLEAN.index("people:") :],
            "people: people.csv",
            "line 8: people: Cannot read",
        ),
        (CLEAN, "", "is not a town file"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_told_with_its_line(read, clean, typed, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        read(CLEAN.replace(clean, typed))


def test_mistakes_are_told_together(read):
    with pytest.raises(BadInput, match=r"line 2: .*\n.*line 10: "):
        read(CLEAN.replace("2027-03-01", "01/03/2027").replace("34", "-1"))


def test_a_job_at_a_place_with_no_hours_has_office_hours(read):
    assert str(read(CLEAN.replace(", hours: 08:00-20:00", "")).people[0].work.hours) == "09:00-17:00"


def test_a_town_survives_json(read):
    town = read(CLEAN.replace("23:00-06:00", "11am-10am").replace("stove", "stove: off"))
    assert town.places[1].rooms["kitchen"] == {"stove": "off", "table": "idle"}
    assert Town.model_validate_json(town.model_dump_json()) == town


def test_limits(read):
    with pytest.raises(BadInput, match="line 8: people: There are too many of these: the limit is 20,000"):
        read(CLEAN.replace("people:\n", "people:\n  - &a {name: A, home: B}\n" + "  - *a\n" * 20_000))
    with pytest.raises(BadInput, match="With aliases expanded"):
        read("a0: &a0 x\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}, *a{i}]\n" for i in range(15)))
    with pytest.raises(BadInput, match="over the limit of 20 MB"):
        read(CLEAN + "#" * 20_000_000)


def test_what_cannot_be_read(read, tmp_path):
    with pytest.raises(BadInput, match="is not a text file"):
        read("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "latin-1")
    with pytest.raises(BadInput, match="Did you mean 'pennywick'"):
        load_town("penywick")
    with pytest.raises(BadInput, match="Cannot read"):
        load_town(str(tmp_path))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-8-sig"])
def test_a_town_and_its_memories_as_windows_saves_them(read, tmp_path, encoding):
    (tmp_path / "past.jsonl").write_text('{"time": "2027-02-01 09:00", "text": "José left"}\n', encoding)
    una = read(CLEAN.replace("Una Marsh", "Zoë").replace("age: 34", "memories: past.jsonl"), encoding).people[0]
    assert (una.name, una.memories[0].text) == ("Zoë", "José left")


def test_an_event_at_the_end_of_a_day(read):
    town = read(CLEAN.replace("19:00", "24:00") + "events: [{at: 2027-03-02 24:00, whisper: Wake, to: Una}]")
    assert str(town.events[0].at) == str(town.measure[0].gathering.end) == "2027-03-03 00:00:00"
