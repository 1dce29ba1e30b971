"""A disputed claim over time: who has heard it, who believes it, and who has repeated it."""

from dataclasses import asdict
from typing import Any

from townsfolk.mind.prompt import Blank, Prompt
from townsfolk.study.evaluation.chain import Chain
from townsfolk.study.evaluation.interviewer import Interviewer, Query
from townsfolk.study.evaluation.run_log import RunLog

CHECKPOINTS = 4  # after the start, evenly spaced
INSTRUCTIONS = "Say what a speaker does with a claim: repeats it, denies it, or neither."
EXAMPLES = (
    ('Claim: The ferry sank\nSpeaker: "Ada told me the ferry went down last night!"', "The speaker repeats it"),
    ('Claim: The ferry sank\nSpeaker: "The harbour master says the ferry is fine."', "The speaker denies it"),
    ('Claim: Bo is leaving town\nSpeaker: "Who told you about Bo leaving?"', "The speaker does neither"),
    ('Claim: Bo is leaving town\nSpeaker: "Bo is not leaving after all."', "The speaker denies it"),
    ('Claim: Cy won a prize\nSpeaker: "Did you hear? Cy won a prize."', "The speaker repeats it"),
)


async def belief(log: RunLog, claim: str, chain: Chain, interviewer: Interviewer) -> dict[str, Any]:
    """Only those who have heard of it by then are asked."""
    claim, lines = claim.rstrip(" ."), [line for line in chain.tellings.values() if line.person in log.people]
    blanks = (Blank("does", "The speaker", ("repeats it", "denies it", "does neither")),)
    prompts = [Prompt(INSTRUCTIONS, f'Claim: {claim}\nSpeaker: "{it.text}"', blanks, EXAMPLES, False) for it in lines]
    replies = await interviewer.fill_in("reading what was said", prompts)
    repeats = [line for line, reply in zip(lines, replies, strict=True) if reply and reply["does"] == "repeats it"]
    moments = (log.start + (log.end - log.start) * n / CHECKPOINTS for n in range(CHECKPOINTS + 1))
    timeline = []
    for at in dict.fromkeys(moment.replace(microsecond=0) for moment in moments):
        heard = [name for name, link in chain.links.items() if link.time <= at]
        queries = (Query(log.mind(name, at), f"{claim}. Do you believe that?", at) for name in heard)
        given = await interviewer.poll(f"belief on {at:%Y-%m-%d %H:%M}", queries)
        timeline.append(
            {
                "time": at,
                "heard": heard,
                "believes": [it.person for it in given if it.yes],
                "repeats": list(dict.fromkeys(line.person for line in repeats if line.time <= at)),
                "missing": [it.person for it in given if it.yes is None],
                "answers": [asdict(it) for it in given],
            }
        )
    return {"claim": claim, "belief": timeline, "lines_unread": replies.count(None)}
