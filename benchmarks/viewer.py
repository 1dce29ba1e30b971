"""How smoothly the viewer plays, and how fast it scrubs, on scripted runs: python benchmarks/viewer.py"""

import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser.driving import HOUR, LAPTOP, button, launch, visit
from scripted import go_on, person, start, town_of
from serving import serving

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


def crowd(size):
    """A town in which everyone sets out for work at about ten past eight."""
    homes = [{"name": f"House {number}", "kind": "home"} for number in range(size // 4)]
    shops = [{"name": f"Shop {number}", "kind": "shop"} for number in range(size // 10)]
    jobs = [{"place": shop["name"], "hours": "08:15-17:00"} for shop in shops]
    people = (person(f"P{n} Smith", homes[n % len(homes)]["name"], work=jobs[n % len(jobs)]) for n in range(size))
    return town_of(*people, places=homes + shops)


def report(what, times):
    print(f"{what:48}{median(times):8.1f}{quantiles(times, n=20)[-1]:8.1f}{max(times):8.1f}", flush=True)


def play(page, url, people, name):
    for view, address in (("whole town", {}), ("following someone", {"person": name})):
        visit(page, url, t=8 * HOUR + 600, **address)
        page.get_by_label("Speed").select_option("60")
        page.evaluate(FRAMES, 1)  # the map is drawn once, and the camera settles
        button(page, "Play").click()
        report(f"Frame, {people} people, {view}", page.evaluate(FRAMES, 5))
        button(page, "Pause").click()


def scrub(page, url, name):
    for view, address in (("town", {}), ("a memory stream", {"person": name, "tab": "memories"})):
        visit(page, url, t=8 * HOUR, **address)
        page.evaluate(FRAMES, 1)
        report(f"Scrub, 25 people for two days, {view}", page.evaluate(SCRUBS, 60))


def main():
    with TemporaryDirectory() as folder:
        small, large = start(Path(folder, "small"), crowd(25)), start(Path(folder, "large"), crowd(500))
        go_on(small, 48)
        go_on(large, 0.4)
        with sync_playwright() as playwright:
            page = launch(playwright).new_page(viewport=LAPTOP)
            print(f"{'Milliseconds, at 1366x768 with no GPU':48}  median     95%   worst")
            with serving(folder, path=small) as url:
                play(page, url, 25, "P0 Smith")
                scrub(page, url, "P0 Smith")
            with serving(folder, path=large) as url:
                play(page, url, 500, "P0 Smith")


if __name__ == "__main__":
    main()
