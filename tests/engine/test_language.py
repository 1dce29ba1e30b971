"""A town that speaks French: its occasions reach calendars by way of English."""

from scripted import Director, arranged, at, echo, go_on, person, start, town_of, whisper, written

from townsfolk.mind.records import Appointment, Asked

MILL = {"place": "Old Mill", "hours": "08:00-16:00"}
SAID = "Viens à mon pique-nique à Long Meadow le 2 mars à 17 h !"
PICNIC = arranged("a picnic", "March 2", "5 pm", place="Long Meadow")


def test_people_speak_the_towns_language_and_still_keep_appointments(tmp_path):
    host = person("Anaïs Roy", work=MILL, about="Anaïs organise un pique-nique à Long Meadow le 2 mars à 17 h")
    town = town_of(host, person("Bo Birch", "Oak house", work=MILL)).model_copy(update={"language": "French"})
    words = {"line": echo("pique-nique", SAID), "arrangement": echo("pique-nique", PICNIC)}
    director = Director("notable", impulse={"day": "tomorrow"}, **words)
    go_on(path := start(tmp_path / "run", town), 12, director)
    assert {(it.person, it.place, it.start) for it in written(path, Appointment)} == {
        (name, "Long Meadow", at("17:00", 2)) for name in ("Anaïs Roy", "Bo Birch")
    }
    lines = [asked.prompt for asked in written(path, Asked) if asked.purpose == "line"]
    assert lines
    assert all("only French" in prompt.instructions and not prompt.examples for prompt in lines)
    assert all("French" in it.prompt.instructions for it in written(path, Asked) if it.purpose == "arrangement")

    whisper(path, "Bo", "Va pêcher demain matin.")
    go_on(path, 13, director)
    assert at("06:00", 2) < written(path, Appointment, "Bo Birch")[-1].start < at("12:00", 2)


def test_an_english_town_is_told_of_no_other_language(tmp_path):
    host = person("Ann Ash", about="Ann is hosting a picnic at Long Meadow tomorrow at 5 pm")
    go_on(
        path := start(tmp_path / "run", town_of(host).model_copy(update={"language": "en-GB"})),
        1,
        Director(arrangement=PICNIC),
    )
    assert written(path, Appointment)
    assert not any("en-GB" in asked.prompt.instructions for asked in written(path, Asked))
