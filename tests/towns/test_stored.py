"""A stored run keeps the town that it was made with, however its file would be read today."""

from pathlib import Path

from scripted import go_on
from study.studies import STUDY

from townsfolk.store.runfile import RunFile
from townsfolk.towns.schema import Town

STORED = ("11:00-07:00", "01:00-05:00", "08:30-05:30")  # typed so, each is now read otherwise or refused


def write_town(sleep="11am-7am", shift="1am-5am", opening="8:30am-5:30am"):
    Path("town.yaml").write_text(
        f"name: T\nstart: 2027-03-01\nplaces: [{{name: Hut, kind: home}}, {{name: Inn, kind: bar, hours: {opening}}}]\n"
        f"people:\n- {{name: Ann Ash, home: Hut, sleep: {sleep}, work: {{place: Inn, hours: {shift}}}}}\n"
        "- {name: Bo Birch, home: Hut}\n"
    )


def hours_in(path):
    with RunFile(path) as run:
        town = Town.model_validate(run.fact("town"))
    return tuple(map(str, (town.people[0].sleep, town.people[0].work.hours, town.places[1].hours)))


def test_a_run_resumes_with_its_own_hours(run_on):
    write_town()
    assert run_on(length="10m").code == 0
    write_town(*STORED)
    habits = go_on(Path("a.run"), 1).minds["Ann Ash"].habits
    assert (str(habits.sleep), str(habits.shift)) == STORED[:2] and hours_in(Path("a.run")) == STORED


def test_a_study_s_runs_keep_theirs(command, server):
    def study():
        return command("study", "study.yaml", "--to", "out", "--model", "openai:mock", "--base-url", server.url)

    write_town()
    Path("study.yaml").write_text(STUDY.replace("[1, 2]", "[1]"))
    assert study().code == 0
    write_town(sleep=STORED[0])
    assert "has another town" in study().err
    assert {hours_in(path) for path in Path("out/runs").glob("*.db")} == {STORED}
    write_town()
    assert study().code == 0
