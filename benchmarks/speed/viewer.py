"""How soon the viewer shows the two-day run, how fast it scrubs, and how smoothly it plays.

Headless Chromium, at 1366x768 with no GPU. It is open already, and has nothing cached.
"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from browser.driving import HOUR, LAPTOP, api, button, launch, visit
from playwright.sync_api import sync_playwright
from scripted import go_on, person, start, town_of

from benchmarks.figures import Bench, Figure, timed

TRIALS = 5
# The page draws the map in full before it first writes the clock.
PAINTED = """async () => {
    while (!document.querySelector('[role=timer]')) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
}"""
COLOURS = """() => {
    const map = document.querySelector('#town');
    return new Set(new Uint32Array(map.getContext('2d').getImageData(0, 0, map.width, map.height).data.buffer)).size;
}"""
FRAMES = """async (seconds) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < 1000 * seconds) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
}"""
# From moving the slider until the frame that shows the new moment has been painted.
SCRUBS = """async (count) => {
    const [slider, times] = [document.querySelector('#timeline input'), []];
    for (let jump = 1; jump <= count; jump++) {
        const began = performance.now();
        slider.value = Number(slider.min) + ((jump * 0.618) % 1) * (slider.max - slider.min);
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        times.push(performance.now() - began);
    }
    return times;
}"""


def measure(bench: Bench) -> Iterator[Figure]:
    run = bench.made_run()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        crowds = {people: start(folder / str(people), _crowd(people)) for people in (25, 500)}
        for path in crowds.values():
            go_on(path, 0.4)
        browser = stack.enter_context(launch(stack.enter_context(sync_playwright())))
        from_command, from_page = zip(*(_first_frame(browser, run) for _ in range(TRIALS)), strict=True)
        yield Figure("First frame, from starting `townsfolk view`, median", median(from_command), "s", at_most=2)
        yield Figure("First frame, from starting `townsfolk view`, worst", max(from_command), "s")
        yield Figure("First frame, from asking a running server for the page, median", median(from_page), "s")
        page = browser.new_page(viewport=LAPTOP)
        with _viewing(run) as url:
            yield from _scrub(page, url)
        for people, path in crowds.items():
            with _viewing(path) as url:
                yield from _play(page, url, people)


@contextmanager
def _viewing(run):
    command = [sys.executable, "-m", "townsfolk", "view", run, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not (url := server.stdout.readline().strip()):
                sys.exit(f"`townsfolk view {run}` failed.")
            yield url
        finally:
            server.terminate()


def _first_frame(browser, run):
    def schedule(page):
        page.goto(url, wait_until="commit")
        page.evaluate(PAINTED)

    first, second = (browser.new_page(viewport=LAPTOP) for _ in range(2))
    with ExitStack() as stack:
        with timed() as whole:
            url = stack.enter_context(_viewing(run))
            schedule(first)
        assert first.evaluate(COLOURS) > 100, "the town was not painted"
        first.close()
        with timed() as loading:
            schedule(second)
        second.close()
    return whole.seconds, loading.seconds


def _scrub(page, url):
    visit(page, url)
    name = api(page, "town.json")["people"][0]["name"]
    for view, address in (("the town", {}), ("a memory stream", {"person": name, "tab": "memories"})):
        visit(page, url, t=8 * HOUR, **address)
        page.evaluate(FRAMES, 1)
        yield _spread(f"Scrub, {view}", page.evaluate(SCRUBS, 60))


def _play(page, url, people):
    for view, address in (("whole town", {}), ("following someone", {"person": "P0 Smith"})):
        visit(page, url, t=8 * HOUR + 600, **address)
        page.get_by_label("Speed").select_option("60")
        page.evaluate(FRAMES, 1)  # the map is drawn once, and the camera settles
        button(page, "Play").click()
        yield _spread(f"Frame, {people} people, {view}", page.evaluate(FRAMES, 5))
        button(page, "Pause").click()


def _spread(what, times):
    three = median(times), quantiles(times, n=20)[-1], max(times)
    return Figure(f"{what}: median, 95%, worst", "".join(f"{time:7.1f}" for time in three), "ms")


def _crowd(size):
    """A town in which everyone sets out for work at about ten past eight."""
    homes = [{"name": f"House {number}", "kind": "home"} for number in range(size // 4)]
    shops = [{"name": f"Shop {number}", "kind": "shop"} for number in range(size // 10)]
    jobs = [{"place": shop["name"], "hours": "08:15-17:00"} for shop in shops]
    people = (person(f"P{n} Smith", homes[n % len(homes)]["name"], work=jobs[n % len(jobs)]) for n in range(size))
    return town_of(*people, places=homes + shops)
