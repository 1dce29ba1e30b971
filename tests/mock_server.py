"""A model server on loopback that speaks the OpenAI, Anthropic and Gemini APIs, and misbehaves on demand.

Set `behave` to a function of a `Call`. It returns None for a good answer, or else one made by the call's methods.
"""

import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random

from scripted import NOUNS, VERBS, read

INPUT_TOKENS, CACHED_TOKENS, OUTPUT_TOKENS = 300, 100, 20


@dataclass
class Answer:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Stream:
    events: object


@dataclass
class Call:
    number: int  # from 1
    path: str
    headers: dict
    body: dict

    @property
    def mode(self):
        return self.body.get("response_format", {}).get("type", "plain")

    @property
    def streamed(self):
        return bool(self.body.get("stream")) or "streamGenerateContent" in self.path

    @property
    def text(self):
        if "contents" in self.body:
            return self.body["contents"][-1]["parts"][0]["text"]
        content = self.body["messages"][-1]["content"]
        return content if isinstance(content, str) else content[0]["text"]

    @property
    def chance(self):
        return Random(f"{self.text} {self.body.get('seed')}")

    def form(self):
        """(name, lead, value) for each blank, from the prompt's words alone, as a model would have to."""
        chance = self.chance
        for name, lead, gap in re.findall(r"^- (\w+): (.*) ___ \((.*)\)$", self.text, re.MULTILINE):
            options = json.loads(f"[{gap.removeprefix('one of')}]") if gap.startswith("one of") else None
            yield (
                name,
                lead,
                chance.choice(options) if options else f"{chance.choice(VERBS)} the {chance.choice(NOUNS)}",
            )

    def good(self):
        form = {name: value for name, _, value in self.form()}
        return json.dumps(form) if form else f"{self.chance.choice(VERBS)} the {self.chance.choice(NOUNS)}"

    def error(self, status, message, code=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return Answer({"error": {"message": message, "type": code, "code": code}}, status, headers)

    def say(self, text, finish="stop", **message):
        head = {"id": "1", "model": self.body.get("model")}
        if "/messages" in self.path:
            usage = {"input_tokens": INPUT_TOKENS - CACHED_TOKENS, "cache_read_input_tokens": CACHED_TOKENS}
            rest = {"type": "message", "role": "assistant", "content": [{"type": "text", "text": text}]}
            return Answer(head | rest | {"stop_reason": "end_turn", "usage": usage | {"output_tokens": OUTPUT_TOKENS}})
        if "generatecontent" in self.path.lower():
            usage = {"promptTokenCount": INPUT_TOKENS, "cachedContentTokenCount": CACHED_TOKENS}
            candidate = {"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": "STOP"}
            return Answer({"candidates": [candidate], "usageMetadata": usage | {"candidatesTokenCount": OUTPUT_TOKENS}})
        choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": text, **message}}
        usage = {
            "prompt_tokens": INPUT_TOKENS,
            "prompt_tokens_details": {"cached_tokens": CACHED_TOKENS},
            "completion_tokens": OUTPUT_TOKENS,
            "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS,
        }
        rest = {"object": "chat.completion", "created": 1, "provider": "Mock", "choices": [choice], "usage": usage}
        return Answer(head | rest)

    def billed(self, **usage):
        """A good answer, with more in its usage."""
        body = self.say(self.good()).body
        return Answer(body | {"usage": body["usage"] | usage})

    def stream(self, text):
        """The text a few characters at a time, or the pieces that an iterator yields, each as soon as it does."""
        pieces = re.findall(".{1,4}", text, re.DOTALL) if isinstance(text, str) else text
        return Stream(self._events(pieces, self.say("").body))

    def _events(self, pieces, whole):
        if "/messages" in self.path:
            yield {"type": "message_start", "message": whole | {"content": [], "stop_reason": None}}
            yield {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}
            for piece in pieces:
                yield {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": piece}}
            yield {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": whole["usage"]}
            yield {"type": "message_stop"}
        elif "candidates" in whole:
            for piece in pieces:
                yield {"candidates": [{"content": {"role": "model", "parts": [{"text": piece}]}}]}
            yield whole
        else:
            chunk = whole | {"object": "chat.completion.chunk"}
            for piece in pieces:
                yield chunk | {"choices": [{"index": 0, "delta": {"content": piece}}], "usage": None}
            yield chunk | {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}


HANG, DRIP, DROP = object(), object(), object()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        with suppress(ConnectionError, json.JSONDecodeError):  # the client gave up
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            with server.lock:
                headers = {name.lower(): value for name, value in self.headers.items()}
                server.calls.append(call := Call(len(server.calls) + 1, self.path, headers, body))
            answer = server.behave(call) or (call.stream if call.streamed else call.say)(call.good())
            if answer is HANG:
                server.closing.wait()
            elif answer is DRIP:
                self._begin(200, {"Content-Length": 10**6})
                while not server.closing.wait(0.05):
                    self.wfile.write(b" ")
            elif isinstance(answer, Stream):
                self._begin(200, {"Content-Type": "text/event-stream"})
                for event in answer.events:
                    name = f"event: {event['type']}\n" if "type" in event else ""
                    self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())
            elif answer is not DROP:
                data = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
                self._begin(answer.status, {"Content-Length": len(data), **answer.headers})
                self.wfile.write(data)

    def _begin(self, status, headers):
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json"} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass


class MockServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}/v1"
        self.calls, self.behave = [], lambda call: None
        self.lock, self.closing = threading.Lock(), threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def options(self, model="openai:mock"):
        return "--model", model, "--base-url", self.url

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


def story(path):
    """What happened in a run, to compare with another."""
    return [read(Path(path), name) for name in ("memories", "actions", "utterances")]
