from scripted import at, lone_mind

from townsfolk.mind.memory import Judged
from townsfolk.mind.thoughts.doubt import Doubt


def test_a_correction_undoes_every_telling_of_a_rumour():
    mind = lone_mind()
    told = [
        "Bo said that the well is poisoned",
        "Cy said that the old well is poisoned",
        "Di said that the well is deep",
    ]
    for hour, text in enumerate(told, 10):
        memory = mind.remember(at(f"{hour}:00"), "conversation", text, 8)
        mind.write(Judged(memory.time, mind.name, memory.id, "open"))
    news = mind.remember(at("15:00"), "conversation", "The doctor said that the well is not poisoned", 8)
    Doubt(1, news.id).conclude(mind, {"holds": "No"}, news.time)
    assert list(mind.stream.stances.values()) == ["doubted", "doubted", "open"]
