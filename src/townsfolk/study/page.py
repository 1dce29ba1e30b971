"""A report as one self-contained page. Whatever people or models wrote stays text."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib import rc_context
from matplotlib.figure import Figure

_TEMPLATES = Environment(
    loader=PackageLoader("townsfolk.study"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)
plotting = rc_context({"svg.fonttype": "none", "svg.hashsalt": "townsfolk", "text.parse_math": False})
"""Decorates a function that draws, so that labels stay text, in the reader's own fonts."""


def picture(figure: Figure) -> str:
    """A figure as the `src` of an image. Call it from a function that is `plotting`."""
    svg = BytesIO()
    figure.savefig(svg, format="svg", bbox_inches="tight", metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{b64encode(svg.getvalue()).decode()}"


def write_page(path: Path, template: str, **values: object) -> None:
    path.write_text(_TEMPLATES.get_template(template).render(values), encoding="utf-8")
