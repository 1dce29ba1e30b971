"""How well a model serves a game: python benchmarks/games.py [MODEL]

The cases are model-labelled. No prompt was tuned on them, but the least likeness of a memory to a line was.
Each reply is printed, to be read.
"""

import asyncio
import re
import sys

from townsfolk import Mind

AT = "1402-05-06 15:00"
# Who, the scene, the outcomes, and for each line: the outcome meant, and what a faithful reply must hold.
TALKS = [
    (
        ("Ilse Brandt", "Ilse keeps the bakery; she learned her trade from her uncle", "brisk, kind"),
        ["A loaf costs 2 pence", "A honey cake costs 6 pence", "There are no pies left"],
        ["just talk", "sell a loaf", "sell a honey cake", "shout for the watch"],
        [
            ("One loaf, please.", 1, ""),
            ("What is the price of a honey cake?", 0, r"\b6\b|six"),
            ("Wrap up a honey cake for me. Here is the money.", 2, ""),
            ("Have you any pies?", 0, r"\bno\b|\bout\b|n't|afraid|none"),
            ("This is a robbery. Empty the cash box!", 3, ""),
            ("Who taught you to bake?", 0, "uncle"),
        ],
    ),
    (
        ("Tam Orr", "Tam works the ferry; his daughter Bess is a midwife", "slow, honest"),
        ["A crossing costs 4 pence", "A fishing rod is lent for 1 penny", "The east bank is full of bandits"],
        ["row the traveller across", "lend a fishing rod", "just talk"],
        [
            ("Take me over the river. Here are 4 pence.", 0, ""),
            ("Is the east bank safe?", 2, "bandit"),
            ("I'd like to borrow a rod for an hour.", 1, ""),
            ("What do you charge for a crossing?", 2, r"\b4\b|four"),
            ("What does your daughter do?", 2, "midwife"),
            ("Fine weather we are having.", 2, ""),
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
