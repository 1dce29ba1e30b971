"""For each kind of thought, how to run a case and check what comes of it."""

from kinds import acting, judging, planning, reflecting, talking

KINDS = {
    run.__name__: run
    for run in (
        *(judging.importance, judging.discretion, judging.character, judging.doubt),
        *(planning.day_plan, planning.hour_plan, planning.steps, planning.invitation),
        *(acting.reaction, acting.impulse),
        *(talking.tell, talking.reply, talking.courtesy, talking.gist),
        *(reflecting.summary, reflecting.questions, reflecting.insight, reflecting.interview),
    )
}
PER_ITEM = ("importance", "discretion")
SHARED_CASES = {"questions": "reflection", "insight": "reflection"}
