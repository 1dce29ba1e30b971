"""Speech in a script that runs from right to left."""

import pytest
from browser.driving import region, until, visit
from playwright.sync_api import expect
from scripted import Director, at, go_on, person, start, town_of, written

from townsfolk.mind.dialogue.records import Utterance

SAID = "שלום Bo, מה נשמע?"
SPY = """const fill = CanvasRenderingContext2D.prototype.fillText;
window.directions = {};
CanvasRenderingContext2D.prototype.fillText = function (text, ...at) {
    directions[text] = this.direction;
    fill.call(this, text, ...at);
};"""


@pytest.fixture(scope="module", autouse=True)  # before Playwright takes this thread's event loop
def hebrew(tmp_path_factory):
    town = town_of(
        *(person(name, work="Old Mill 08:00-16:00", about=f"{name} keeps geese") for name in ("Ann Ash", "Bo Birch"))
    )
    go_on(path := start(tmp_path_factory.mktemp("hebrew") / "run", town), 3, Director("notable", line=SAID))
    return path


def test_a_line_runs_its_own_way_in_the_feed_and_in_its_bubble(page, serve, hebrew):
    page.add_init_script(SPY)
    visit(page, serve(hebrew), t=(written(hebrew, Utterance)[0].time - at("00:00")).seconds + 1)
    expect(region(page, "Talk").get_by_text(SAID).first).to_have_css("direction", "rtl")
    until(page, lambda: page.evaluate("text => directions[text]", SAID) == "rtl")
    assert page.evaluate("directions['Old Mill']") == "ltr"
