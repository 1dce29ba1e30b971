"""Seconds to the first word of a reply, among 8 characters: python benchmarks/serve.py [OPTIONS OF `townsfolk serve`]

Each character is spoken to once while the server is idle, and once while another reflects: from just after the
reflection began, when its prompt is being read, to well into it. The time of day differs, so no prompt is read
from the cache beyond its instructions.
"""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from tempfile import TemporaryDirectory

import httpx2

AT = "2027-03-01T19:00:00"
CAST = {"Ada": "baker", "Bram": "smith", "Cleo": "healer", "Dov": "guard"}
CAST |= {"Edda": "weaver", "Finn": "ferryman", "Gus": "miller", "Hana": "scribe"}
NEWS = [
    "saw that the bridge by the mill had been washed away",
    "heard that the duke means to double the tax on salt",
    "quarrelled with a neighbour over a broken fence",
    "found a stranger asleep in the hay barn",
    "was told that wolves took three sheep last night",
    "lost a purse of coins at the market",
    "learned that the harvest fair has been put off",
    "helped to put out a fire at the tannery",
]
SCENE = ["Bread costs 2 coins", "The north road is closed"]


def first_word(http, name, at):
    """The reply is then dropped, and is not remembered, so that both rounds have prompts of the same length."""
    body = {"text": "What happened to the bridge?", "scene": SCENE, "at": at, "remember": False, "stream": True}
    began = time.perf_counter()
    with http.stream("POST", f"characters/{name}/talk", json=body) as events:
        next(event for event in map(json.loads, events.raise_for_status().iter_lines()) if "words" in event)
        return time.perf_counter() - began


def measure(http):
    def post(path, **body):
        return http.post(path, json=body).raise_for_status().json()

    for name, job in CAST.items():
        http.put(f"characters/{name}", json={"name": name, "sleep": "23:00-07:00", "at": AT}).raise_for_status()
        seen = [{"text": f"{name} the {job} {news}", "at": AT, "importance": 6, "secret": False} for news in NEWS]
        post(f"characters/{name}/observations", observations=seen)
    post("save", slot="start")
    first_word(http, "Ada", "2027-03-02T02:00:00")  # reads the shared instructions
    idle, busy, names = [], [], list(CAST)
    for turn, name in enumerate(names):
        time.sleep(0.5)
        idle.append(first_word(http, name, "2027-03-02T09:00:00"))
        time.sleep(0.5)
        with ThreadPoolExecutor() as pool:
            reflecting = pool.submit(http.post, f"characters/{names[turn - 1]}/reflect", json={"at": AT})
            time.sleep(0.05 + 0.37 * turn)
            if reflecting.done():
                sys.exit(f"The reflection was over too soon to measure against: {reflecting.result().text}")
            busy.append(first_word(http, name, "2027-03-02T15:00:00"))
            post("load", slot="start")  # which ends the reflection
    return idle, busy


with TemporaryDirectory() as folder:
    command = [sys.executable, "-m", "townsfolk", "serve", "--data", folder, "--port", "0", *sys.argv[1:]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with httpx2.Client(base_url=server.stdout.readline().strip(), timeout=120, trust_env=False) as client:
                idle, busy = measure(client)
        finally:
            server.terminate()
for label, seconds in (("idle", idle), ("while another reflects", busy)):
    print(f"{label:23} median {median(seconds):.2f} s, worst {max(seconds):.2f} s:", *(f"{s:.2f}" for s in seconds))
ratios = [slow / quick for quick, slow in zip(idle, busy, strict=True)]
print(f"ratio of medians {median(busy) / median(idle):.2f}; worst for one character {max(ratios):.2f}")
