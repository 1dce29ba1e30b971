from scripted import at, lone_mind

from townsfolk.mind.directory import Directory
from townsfolk.mind.seed import plant
from townsfolk.mind.topics import weight


def test_what_happened_last_night_is_news_and_not_a_habit():
    mind, now = lone_mind(), at("07:00")
    mind.commons.ratings = dict.fromkeys(
        ["Ines saw a fire on Sunday, February 28 in the evening", "Ines lights a fire in the evening"], 6
    )
    plant(mind, "Ines saw a fire last night; Ines lights a fire in the evening", Directory(()), now)
    news, habit = (weight(mind, seed, now) for seed in mind.stream.seeds())
    assert news > 4 > 1 == habit
