"""Someone who follows a page from top to bottom, in one folder.

| Block | What is done with it |
|---|---|
| sh | townsfolk commands are run, and `curl` goes to the server last started. Others are only parsed. |
| console | The command after `$` is run, and must print the rest. |
| python | Run, with the names of the blocks before it. |
| yaml, csv | Saved for a later command if it begins `# NAME`, or else run as a town, or as keys of Pennywick. |
| js | The `GET` in its heading is sent, and the section must name each key of the answer. |
| text | Nothing: it is not code. |
"""

import ast
import asyncio
import json
import re
import shlex
from argparse import ArgumentParser
from collections import deque
from pathlib import Path

import httpx2
import yaml
from docs.pages import ROOT
from docs.parsing import parse
from jsonschema import validate

CANNOT_RUN = {
    "models prepare": "it downloads the models",
    "--ray": "it needs a cluster",
    "ville/town.yaml": "it needs the files of the paper's own code",
    "ann.csv": "it needs sheets that people filled in",
}
LONG, CALLS = re.compile(r"^townsfolk (reproduce|study (?!.*--dry-run))"), 300  # these must pause after so many calls
SERVING = re.compile(r"^townsfolk (demo|view|serve)| --view")
PLACEHOLDERS = {"ID": "0", "SEQ": "0", "WORDS": "work", "T": "36000"}

CURL = ArgumentParser()
CURL.add_argument("url")
CURL.add_argument("-X", dest="method")
CURL.add_argument("--json", type=json.loads)


class Reader:
    def __init__(self, command):
        self.command, self.names, self.steps, self.client = command, {"__name__": __name__}, deque(), None

    def follow(self, steps):
        self.steps.extend(steps)
        while self.steps:
            self.take_step()

    def take_step(self):
        step = self.steps.popleft()
        assert hasattr(self, step.language), f"Mark this block with its language, or as text:\n{step.text}"
        getattr(self, step.language)(step)

    def visit(self, url):
        """While a server is up, send it the requests that come next."""
        with httpx2.Client(base_url=url, trust_env=False, verify=False, timeout=60) as self.client:
            self.client.get("").raise_for_status()
            while self.steps and (self.steps[0].language == "js" or self.steps[0].text.startswith("curl ")):
                self.take_step()

    def sh(self, step):
        program, *words = shlex.split(line := step.text)
        if program == "curl":
            given = CURL.parse_args(words)
            method, path = given.method or ("POST" if given.json else "GET"), given.url.partition("/")[2]
            answer = self.client.request(method, path, json=given.json)
            assert answer.is_success and '"error"' not in answer.text, (line, answer.text)
        elif program != "townsfolk" or any(part in line for part in CANNOT_RUN):
            parse([program, *words])
        elif LONG.search(line):
            done = self.command(*words, "--max-calls", CALLS)
            assert done.code == 3 and "--max-calls" in done.err, (line, done.err)
        else:
            done = self.command(*words, *["--port", 0] * bool(SERVING.search(line)))
            assert done.code == 0, (line, done.err)

    def console(self, step):
        line, _, printed = step.text.removeprefix("$ townsfolk ").partition("\n")
        done = self.command(*shlex.split(line))
        assert done.out + done.err == printed

    def python(self, step):
        if awaited := eval(compile(step.text, "the page", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), self.names):
            asyncio.run(awaited)

    def csv(self, step):
        name = re.match(r"# (\S+)\n", step.text)[1]
        Path(name).write_text(step.text, encoding="utf-8")
        assert any(name in later.text for later in self.steps), f"Nothing uses {name}"

    def yaml(self, step):
        if re.match(r"# \S+\n", step.text):
            self.csv(step)
        else:
            self.town(step.text)

    def town(self, text):
        town = yaml.load(text, yaml.CBaseLoader)
        if "people" not in town:
            pennywick = next((ROOT / "src").rglob("pennywick.yaml"))
            town = yaml.load(pennywick.read_bytes(), yaml.CBaseLoader) | town
            text = json.dumps(town, default=str)
        Path("example.yaml").write_text(text, encoding="utf-8")
        done = self.command("run", "example.yaml", "--out", f"{len(self.steps)}.db", "--for", "10m")
        assert done.code == 0, done.err
        validate(json.loads(json.dumps(town, default=str)), json.loads(self.command("schema").out))

    def js(self, step):
        path = re.match(r"#+ `GET (.*)`", step.section)[1]
        path = re.sub(r"\b[A-Z]+\b", lambda word: PLACEHOLDERS[word[0]], path)
        answer = self.client.get(path).raise_for_status().json()
        assert not keys_of(answer, depth=2) - set(re.findall(r"\w+", step.section)), path

    def text(self, step):
        pass


def keys_of(value, depth):
    """All but ids."""
    if isinstance(value, list):
        return {key for each in value for key in keys_of(each, depth)}
    if isinstance(value, dict) and depth:
        return {key for key in value if not key.isdigit()} | keys_of(list(value.values()), depth - 1)
    return set()
