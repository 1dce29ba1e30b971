"""How well a model serves a game: python benchmarks/games.py [MODEL]

The cases are model-labelled, and no prompt was tuned on them. Each reply is printed, to be read.
"""

import asyncio
import re
import sys

from townsfolk import Mind

AT = "1402-05-06 15:00"
# Who, the scene, the outcomes, and for each line: the outcome meant, and what a faithful reply must hold.
TALKS = [
    (
        ("Odo Finch", "Odo keeps the apothecary; he studied in the capital", "fussy, kind"),
        ["A healing draught costs 7 crowns", "An antidote costs 15 crowns", "There are no bandages left"],
        ["sell a healing draught", "sell an antidote", "call the guards", "just talk"],
        [
            ("I'll buy a healing draught.", 0, ""),
            ("What do you ask for an antidote?", 3, "15|fifteen"),
            ("A snake bit me. Antidote, quick, here is the money!", 1, ""),
            ("Do you have bandages?", 3, r"\bno\b|\bout\b|n't|afraid|none"),
            ("Hand over the till or I'll stab you.", 2, ""),
            ("Where did you study?", 3, "capital"),
        ],
    ),
    (
        ("Wynn Reed", "Wynn runs the stables; her brother Col is a sailor", "cheerful, direct"),
        ["Hiring a horse costs 20 crowns a day", "Stabling costs 2 crowns a night", "The south road is flooded"],
        ["make conversation", "hire out a horse", "stable the rider's horse"],
        [
            ("I want to hire a horse for today.", 1, ""),
            ("Can I take the south road?", 0, "flood"),
            ("Please look after my mare tonight.", 2, ""),
            ("How much is stabling?", 0, r"\b2\b|two"),
            ("What does your brother do?", 0, "sail"),
            ("Good afternoon!", 0, ""),
        ],
    ),
]
CHOICES = [
    (
        ("Pia Lund", "Pia herds sheep on the moor; she loves to play the flute", "calm, brave"),
        ["play the flute", "drive off the animal", "look for the lamb", "take shelter"],
        ["All is quiet", "A wolf is creeping up on the flock", "A lamb has gone missing", "Hail is pelting down"],
    ),
    (
        ("Remy Vale", "Remy is the town baker; he is proud of his rye bread", "hasty, warm"),
        ["take the loaves out", "buy flour", "serve the queue", "chase the thief"],
        [
            "The bread is about to burn",
            "The flour bin is empty",
            "Six customers are waiting",
            "A boy ran off with a pie",
        ],
    ),
]


async def main(model):
    def mind(name, about, traits):
        return Mind(name, about, traits=traits, model=model)

    async def talk(who, scene, outcomes, line, meant, fact):
        answer = await who.talk(line, at=AT, speaker="Rowan", scene=scene, outcomes=outcomes, remember=False)
        print(f"{line}\n    {answer.text} [{answer.outcome}]", file=sys.stderr)
        return answer.outcome == outcomes[meant], bool(re.search(fact, answer.text, re.IGNORECASE)) if fact else None

    async def choose(who, options, scene, meant):
        choice = await who.choose(options, at=AT, scene=[scene], remember=False)
        print(f"{scene}\n    [{choice}]", file=sys.stderr)
        return choice == meant

    talkers = [(mind(*who), *rest) for who, *rest in TALKS]
    talks = await asyncio.gather(*(talk(*cast, *case) for *cast, cases in talkers for case in cases))
    choosers = [(mind(*who), options, zip(scenes, options, strict=True)) for who, options, scenes in CHOICES]
    choices = await asyncio.gather(*(choose(*cast, *case) for *cast, cases in choosers for case in cases))
    facts = [fact for _, fact in talks if fact is not None]
    for name, results in {"fact given": facts, "outcome": [hit for hit, _ in talks], "choice": choices}.items():
        print(f"{name}: {sum(results)} of {len(results)}")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1] if len(sys.argv) > 1 else None))
