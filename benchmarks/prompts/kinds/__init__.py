"""For each kind of thought, how to run a case and check what comes of it."""

from kinds import judging, planning

KINDS = {
    run.__name__: run
    for run in (
        *(judging.importance, judging.discretion, judging.character, judging.doubt),
        *(planning.day_plan, planning.hour_plan, planning.steps, planning.invitation),
    )
}
PER_ITEM = ("importance", "discretion")
