"""llama.cpp as a peer: the embedded model's weights in its format, its server, and our forms filled in on that."""

import json
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import gguf
import httpx2
import psutil
from jinja2 import Template
from townsfolk.models.local.hub import download
from townsfolk.models.local.line import Line
from townsfolk.models.local.llama import rope_of
from townsfolk.models.local.preparing import prepared_model
from townsfolk.models.local.shelf import Label
from townsfolk.models.local.vocabulary import add_vocabulary, finish
from townsfolk.models.local.weights import Weights

from townsfolk.mind.prompt import Blank
from townsfolk.models.interface import Completion, Request
from townsfolk.models.local.chat import Chat
from townsfolk.models.local.form import Cue, Written, fill_in

CONTEXT = 2048  # tokens for each slot
LETTERS_A_TOKEN = 4


def write_q8(repo: str, to: Path) -> None:
    """A SmolLM2 model from the hub, as GGUF with 8-bit weights."""
    source = download(repo, ["model.safetensors", "config.json", "tokenizer.json"])
    config, tokenizer = (json.loads((source / f"{name}.json").read_bytes()) for name in ("config", "tokenizer"))
    label, weights, layers = Label.read(prepared_model(repo)[1]), Weights(source), config["num_hidden_layers"]
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(draft := to.with_suffix(".draft"), "llama")
    writer.add_block_count(layers)
    writer.add_context_length(label.context)
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(rope_of(config)["rope_theta"])
    writer.add_chat_template(label.chat_template)
    writer.add_tokenizer_pre("smollm")
    writer.add_add_bos_token(False)
    add_vocabulary(writer, tokenizer, config["bos_token_id"], label.end_tokens[0])
    for name, (_, theirs) in gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers).mapping.items():
        if f"{name}.weight" in weights:
            tensor = weights[f"{name}.weight"]
            if parts := heads.get(name.rpartition(".")[2]):  # it rotates neighbours, not a head's two halves
                tensor = tensor.reshape(parts, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
            kind = gguf.GGMLQuantizationType.Q8_0 if tensor.ndim == 2 else gguf.GGMLQuantizationType.F32
            writer.add_tensor(f"{theirs}.weight", gguf.quantize(tensor, kind), raw_dtype=kind)
    finish(writer)
    draft.rename(to)


@contextmanager
def serving(weights: Path, slots: int, options: Sequence[str], log: Path) -> Iterator[str]:
    """The address of a new llama-server, on every core and on loopback only."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, cores = f"http://127.0.0.1:{port}", psutil.cpu_count(logical=False)
    command = ["llama-server", "--model", weights, "--host", "127.0.0.1", "--port", port, "--threads", cores]
    command += ["--n-gpu-layers", 0, "--parallel", slots, "--ctx-size", slots * CONTEXT, *options]
    with log.open("wb") as output, subprocess.Popen(list(map(str, command)), stdout=output, stderr=output) as server:
        try:
            while not _healthy(url):
                if server.poll() is not None:
                    raise SystemExit(f"llama-server did not start. See {log}")
                time.sleep(0.2)
            yield url
        finally:
            server.kill()


def _healthy(url: str) -> bool:
    with suppress(httpx2.TransportError):
        return httpx2.get(f"{url}/health", trust_env=False).is_success
    return False


class Cued:
    """The server, given the very tokens and grammars that the embedded engine is given. It counts its own tokens."""

    def __init__(self, repo: str, url: str) -> None:
        folder = prepared_model(repo)[1]
        render = Template(Label.read(folder).chat_template).render
        self._chat = Chat(folder / "tokenizer.json", lambda turns: render(messages=turns, add_generation_prompt=True))
        self._http = httpx2.AsyncClient(base_url=url, timeout=None, trust_env=False, headers={"Connection": "close"})

    async def complete(self, request: Request) -> Completion:
        script, written, read, wrote = fill_in(request, self._chat), None, 0, 0
        blanks = {Line(blank).grammar: blank for blank in request.prompt.blanks}
        while True:
            try:
                cue = script.send(written)
            except StopIteration as end:
                return replace(end.value, input_tokens=read, cached_tokens=0, output_tokens=wrote)
            order = {"prompt": cue.tokens, "grammar": cue.grammar, "cache_prompt": True, "return_tokens": True}
            order |= {"temperature": cue.temperature, "seed": cue.seed, "top_k": 40, "min_p": 0.05, "top_p": 1}
            response = await self._http.post("/completion", json=order | self._ending(cue, blanks[cue.grammar]))
            reply = response.raise_for_status().json()
            written = Written(reply["tokens"], 0)
            read, wrote = read + reply["timings"]["prompt_n"], wrote + reply["timings"]["predicted_n"]

    async def close(self) -> None:
        await self._http.aclose()

    def _ending(self, cue: Cue, blank: Blank) -> dict[str, object]:
        """Where ours would stop: once the options are told apart, or at the end of the line, the quote or the room."""
        if blank.options:
            spelt = {tuple(self._chat.encode(f" {option}")) for option in blank.options}
            return {"n_predict": next(n for n in count(1) if len({tokens[:n] for tokens in spelt}) == len(spelt))}
        marks = [mark for mark in '\n"”' if cue.enough(self._chat.encode(f" a{mark}"))]
        return {"n_predict": cue.most_tokens // LETTERS_A_TOKEN + 1, "stop": marks}
