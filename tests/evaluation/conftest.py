"""One staged run: Ann tells Bo at work, Bo tells Cy at home, and Di meets nobody."""

import json
import re
import shutil

import pytest
from scripted import Director, ScriptedModel, arranged, echo, go_on, person, start, town_of

from townsfolk.towns.schema import Town

MILL = {"place": "Old Mill", "hours": "08:00-16:00"}
WHEN = "at Long Meadow on March 2 from 7 pm to 9 pm"


@pytest.fixture(scope="session")
def staged(tmp_path_factory):
    town = town_of(
        person("Ann Ash", work=MILL, about=f"Ann is hosting a kite picnic {WHEN}"),
        person("Bo Birch", "Oak house", work=MILL),
        person("Cy Birch", "Oak house"),
        person("Di Dale", "Lone hut", about="Di keeps bees", traits="<script>alert(1)</script>"),
        places=[{"name": "Lone hut", "kind": "home"}],
    ).model_dump(mode="json")
    gathering = {"place": "long meadow", "start": "2027-03-02 19:00", "end": "2027-03-02 21:00"}
    town["measure"] = [
        {"name": "picnic", "question": "Have you heard about a kite picnic?", "gathering": gathering},
        {
            "name": "ferry",
            "question": "Did you hear about the ferry?",
            "keywords": "ferries",
            "claim": "The ferry sank",
        },
    ]
    town["events"] = [{"at": "2027-03-02 09:00", "hear": "The ferry sank", "from": "a sailor", "to": "Di"}]
    path = start(tmp_path_factory.mktemp("staged") / "run.db", Town.model_validate(town))

    line, gist = echo("picnic", f"Come to the kite picnic {WHEN}!"), echo("picnic", f"There is a kite picnic {WHEN}")
    form = echo("picnic", arranged("a kite picnic", "March 2", "7 pm", "9 pm", "Long Meadow"))
    go_on(path, 47, Director("notable", line=line, gist=gist, arrangement=form, day_plan="resting"))
    return path


def truthful(prompt, blank, chance):
    """Says yes if the question's last word is among the memories, and otherwise repeats what it was shown last."""
    if blank.name == "does":
        return "repeats it"
    if blank.name != "answer":
        return None
    known, question = re.fullmatch(r'(.*)An interviewer: "(.*)"', prompt.text, re.DOTALL).groups()
    notes = "".join(re.findall(r"^- .*\n", known, re.MULTILINE))
    if question.startswith(("Have", "Did", "Do you", "The ferry")):
        word = "ferry" if "ferry" in question else question.split()[-1].rstrip("?")
        heard = "has met" in notes if question.startswith("Do you know") else word in notes
        return "Yes, I have." if heard else "No, never."
    return (re.findall(r"^- (At \d.*)", notes, re.MULTILINE) or known.splitlines())[0]


@pytest.fixture
def evaluate(command, staged, tmp_path, monkeypatch):
    """Runs a command on a copy of the staged run, and gives its results and the model that answered."""
    shutil.copy(staged, tmp_path / "run.db")

    def run(*more, script=truthful, words=("evaluate", "run.db", "--to", "out")):
        model = ScriptedModel(script)
        monkeypatch.setattr("townsfolk.models.catalog.open_model", lambda *_: model)
        done = command(*words, "--model", "openai:scripted", *more)
        done.model, results = model, tmp_path / "out/results.json"
        done.results = json.loads(results.read_bytes()) if done.code == 0 else None
        return done

    run.truthful = truthful
    return run
