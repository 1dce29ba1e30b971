"""Watching: play, scrub, marks, nights, the map and the address."""

import re
from itertools import pairwise

from browser.driving import (
    HOUR,
    address,
    api,
    button,
    hhmm,
    on_screen,
    person_row,
    playhead,
    region,
    tile_of,
    visit,
    wait_past,
)
from playwright.sync_api import expect


def test_it_plays_on_opening_and_pauses_and_speeds_up(page, day):
    visit(page, day)
    wait_past(page, 8 * HOUR)
    button(page, "Pause").click()
    expect(button(page, "Play")).to_be_visible()
    stopped = playhead(page)
    page.get_by_label("Speed").select_option("3600")
    assert playhead(page) == stopped
    button(page, "Play").click()
    wait_past(page, stopped + 2 * HOUR)


def test_scrubbing_shows_that_moment_and_nothing_after_it(page, day):
    visit(page, day, t=8 * HOUR)
    first = api(page, "events.json")["lines"][0]
    page.get_by_role("slider").fill(str(first["t"]))
    expect(page.get_by_role("timer")).to_contain_text(hhmm(first["t"]))
    expect(page.locator(".spoken")).to_have_count(1)
    expect(page.locator(".spoken.now")).to_contain_text(first["text"])
    page.get_by_role("slider").fill(str(first["t"] - 1))
    expect(page.locator(".spoken")).to_have_count(0)
    page.get_by_role("slider").fill(str(27 * HOUR))
    expect(region(page, "People").get_by_text("Sleeping")).to_have_count(4)


def test_marks_lead_to_conversations_and_events(page, day):
    visit(page, day, t=8 * HOUR)
    events = api(page, "events.json")
    page.locator(".mark.event").last.click()
    expect(region(page, "Talk").locator(".happening")).not_to_have_count(0)
    assert playhead(page) in [event["t"] for event in events["notable"]]
    page.locator(".mark.talk").last.click()
    expect(page.locator(".spoken.now")).to_be_visible()
    here = playhead(page)
    assert here in [line["t"] for line in events["lines"]]
    button(page, "Next event").click()
    wait_past(page, here)
    button(page, "Previous event").click()
    assert int(address(page)["t"]) == here


def test_a_quiet_night_is_skipped_even_at_real_speed_and_the_morning_is_not(page, day):
    visit(page, day, t=24 * HOUR)
    page.get_by_label("Speed").select_option("1")
    button(page, "Play").click()
    expect(page.get_by_role("timer")).to_contain_text("Everyone is asleep")
    expect(page.get_by_role("timer")).to_contain_text("07:00Tuesday 2 March")


def test_it_slows_down_for_a_line_to_be_read(page, day):
    visit(page, day, t=8 * HOUR)
    pairs = pairwise(api(page, "events.json")["lines"])
    line, reply = next((a, b) for a, b in pairs if a["conversation"] == b["conversation"])
    visit(page, day, t=line["t"])
    rate = """async () => {
        const { playhead } = await import('./run/playhead.js');
        playhead.playing = true;
        await new Promise(requestAnimationFrame);
        return playhead.rate;
    }"""
    characters_a_second = len(line["text"]) * page.evaluate(rate) / (reply["t"] - line["t"])
    assert 5 < characters_a_second < 25


def test_the_address_survives_reload_and_back(page, day):
    visit(page, day, t=12 * HOUR)
    person_row(page, "Bo Birch").click()
    button(page, "Memory").click()
    page.get_by_role("slider").fill(str(15 * HOUR))
    expect(page).to_have_url(re.compile(f"#t={15 * HOUR}&person=Bo.Birch&tab=memories$"))
    page.reload()
    expect(region(page, "Memory stream")).to_be_visible()
    expect(page.get_by_role("timer")).to_contain_text("15:00")
    page.go_back()
    expect(region(page, "Doing")).to_be_visible()
    expect(page.get_by_role("timer")).to_contain_text("12:00")
    page.go_back()
    expect(region(page, "People")).to_be_visible()


def test_an_address_that_names_nothing_opens_the_town(page, day):
    visit(page, day, t="soon", person="Nobody", object="no:such:thing", tab="constructor", why="x")
    expect(region(page, "People")).to_be_visible()


def test_the_map_zooms_pans_and_follows_whoever_is_clicked(page, day):
    visit(page, day, t=12 * HOUR)
    tile = tile_of(page, "Di Dale")
    before = on_screen(page, (0, 0))
    button(page, "Zoom in").click()
    zoomed = on_screen(page, (0, 0))
    page.locator("#town").press("ArrowRight")
    assert on_screen(page, (0, 0))["x"] < zoomed["x"] < before["x"]
    button(page, "Show the whole town").click()
    assert on_screen(page, (0, 0)) == before
    page.locator("#town").click(position=on_screen(page, tile))
    expect(page.get_by_role("heading", name="Di Dale")).to_be_visible()
    expect(button(page, "Follow Di")).to_have_attribute("aria-pressed", "true")
    page.locator("#town").press("ArrowLeft")
    expect(button(page, "Follow Di")).to_have_attribute("aria-pressed", "false")
