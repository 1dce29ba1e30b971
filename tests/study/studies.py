"""A small study, and a way to run it on a scripted model."""

import csv
import json
from pathlib import Path

STUDY = """
town: town.yaml
for: 4h
seeds: [1, 2]
arms:
  control:
  warned:
    events:
      - {at: 2027-03-01 09:00, hear: The well water is poisoned, from: a neighbour, to: 50%}
survey:
  - {at: [2027-03-01 08:00, 2027-03-01 11:00], question: How safe is the well water?, scale: [1, 5]}
  - {question: What will you drink?, choices: [tea, milk, juice]}
  - {question: What is new?}
"""


def answers(folder="out"):
    with Path(folder, "answers.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def summary(folder="out"):
    return json.loads(Path(folder, "summary.json").read_text(encoding="utf-8"))
