"""The seed paragraph as first memories."""

import pytest
from scripted import at, lone_mind

from townsfolk.mind.memory.seed import plant
from townsfolk.text.directory import Directory

TOWN = ["Ines Duarte", "Tomas Reyes", "Ana Reyes", "Ana Silva", "D'Arcy Finch"]


def planted(about):
    mind = lone_mind()
    plant(mind, about, Directory(TOWN), at("07:00"))
    return mind


@pytest.mark.parametrize(
    ("about", "memories"),
    [
        ("", ""),
        (" ; ?! ;\n", ""),
        ("Ines bakes; she sings.\nHer cat is old. She's tall", "Ines bakes|Ines sings|Ines's cat is old|Ines's tall"),
        (
            "Ines knows Dr. Wu and J. Poe; Ines is up at 5 a.m. daily",
            "Ines knows Dr. Wu and J. Poe|Ines is up at 5 a.m. daily",
        ),
        ("Ines likes Tomas; he is ill; Ines bakes; she sings", "Ines likes Tomas|he is ill|Ines bakes|Ines sings"),
        ("Herons nest here; she leaves tomorrow", "Herons nest here|she leaves on Tuesday, March 2"),
        ("Dan was ill; he told Ines", "Dan was ill|he told Ines"),
    ],
)
def test_each_statement_stands_alone(about, memories):
    assert "|".join(memory.text for memory in planted(about).stream.seeds()) == memories


@pytest.mark.parametrize(
    ("about", "known"),
    [
        ("Ines is Tomas's aunt", ["Tomas Reyes"]),
        ("Ines knows Ana", []),  # which one?
        ("Ines knows Ana Silva", ["Ana Silva"]),
        ("Ines owes D'Arcy a pound", ["D'Arcy Finch"]),
        ("Ines Duarte grows tomatoes", []),
    ],
)
def test_whoever_is_named_is_an_acquaintance(about, known):
    assert list(planted(about).acquaintances) == known
