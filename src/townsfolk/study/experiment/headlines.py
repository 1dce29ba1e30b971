"""The main findings of a study, in words."""

from typing import Any


def headlines(summary: dict[str, Any]) -> list[str]:
    lines = [
        "{0}: {fallbacks:,} of {thoughts:,} thoughts fell back; {missing:,} of {answers:,} answers missing.".format(
            arm, **about
        )
        for arm, about in summary["arms"].items()
    ]
    heading = None
    for effect in summary["effects"]:
        if heading != (heading := effect["question"] + (f" [{effect['option']}]" if effect["option"] else "")):
            lines.append(heading)
        found = "no answers" if effect["difference"] is None else f"{effect['difference']:+.2f}"
        if effect["low"] is not None:
            found += ", 95% interval {low:+.2f} to {high:+.2f}".format(**effect)
        if effect["p_holm"] is not None:
            found += f", Holm's p {effect['p_holm']:.3g}"
        pairs = "still one history" if effect["shared"] else f"pairs: {len(effect['differences'])}"
        time = effect["time"][:16].replace("T", " ")
        lines.append(f"  {time} {effect['arm']} - {effect['against']}: {found} ({pairs})")
    return lines
