"""OpenVINO's continuous batching pipeline, set up as measured in docs/models.md."""

import itertools
import math
import shutil
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from townsfolk.models.local.cache import Label
from townsfolk.models.local.chat import ChatFormat, ChatTemplate
from townsfolk.models.local.engines.interface import MIN_P, ROOM_TO_WRITE, TOP_K, Continuation, Cue
from townsfolk.models.local.engines.prefix_cache import BLOCK, PrefixCache, blocks_of
from townsfolk.models.local.machine import releasing
from townsfolk.models.local.runtime import genai, ov
from townsfolk.models.local.tokenizer import JsonTokenizer

_SETTINGS = {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": "128"}
_TOKENS_A_STEP = 256
_CACHE_NUMBERS = 1_300_000_000  # a little over a byte each
_WEIGHED = 16  # of the tokens that the grammar allows


@dataclass
class _Generation:
    cue: Cue
    handle: Any
    continuation: Continuation
    written: list[int] = field(default_factory=list)


class OpenVino:
    def __init__(self, folder: Path) -> None:
        self._label = label = Label.read(folder)
        self._tokenizer = JsonTokenizer(folder)
        self.chat = ChatFormat(self._tokenizer, ChatTemplate(label.chat_template, *label.markers))
        self._blocks = min(_CACHE_NUMBERS // label.numbers_per_token // BLOCK, 512)
        self.context = min(label.context, (self._blocks - 2) * BLOCK)
        self._prefixes, self._ids = PrefixCache(self._blocks), itertools.count()
        self._sequences: dict[int, _Generation] = {}
        scheduler = genai.SchedulerConfig()
        scheduler.enable_prefix_caching = True
        scheduler.num_kv_blocks = self._blocks
        scheduler.max_num_batched_tokens = _TOKENS_A_STEP
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:  # it opens this file for writing
            vocabulary = genai.Tokenizer(shutil.copyfile(folder / "vocabulary.gguf", Path(scratch, "vocabulary.gguf")))
        # The first step copies the weights into the processor's own layout, after which the file lies idle.
        with releasing(folder / "openvino_model.bin"):
            self._pipeline = genai.ContinuousBatchingPipeline(folder, vocabulary, scheduler, "CPU", **_SETTINGS)
            warm_up = genai.GenerationConfig(max_new_tokens=1)
            self._pipeline.generate([ov.Tensor(np.zeros((1, 2), np.int64))], [warm_up])  # unlike `step`, frees the GIL

    def cached(self, tokens: Sequence[int]) -> int:
        return min(self._prefixes.held(blocks_of(tokens)) * BLOCK, len(tokens) - 1)

    def admits(self, cue: Cue, running: Collection[Cue]) -> bool:
        """Not if the cache has no room, nor while another is reading a prefix that this one can reuse."""
        blocks, in_use = blocks_of(cue.tokens), {block for other in running for block in blocks_of(other.tokens)}
        needed = len(in_use.union(blocks)) + ROOM_TO_WRITE // BLOCK * (len(running) + 1)
        return needed <= self._blocks and in_use.isdisjoint(blocks[self._prefixes.held(blocks) :])

    def start(self, ticket: int, cue: Cue) -> Continuation:
        config = genai.GenerationConfig()
        config.max_new_tokens = cue.most_tokens
        config.stop_token_ids = set(self._label.end_tokens)
        config.structured_output_config = genai.StructuredOutputConfig(grammar=cue.grammar)
        is_current = hasattr(config, "min_p")  # the last release for Intel Macs has no min-p, nor plain probabilities
        if cue.weighs and is_current:  # it tells only a drawn token's probability, so draw evenly until all are seen
            config.do_sample, config.temperature, config.logprobs = True, 1e4, 1
            config.top_k, config.num_return_sequences = _WEIGHED, 16 * _WEIGHED
        elif cue.temperature > 0:
            config.do_sample, config.temperature, config.rng_seed, config.top_k = True, cue.temperature, cue.seed, TOP_K
            if is_current:
                config.min_p = MIN_P
        handle = self._pipeline.add_request(next(self._ids), ov.Tensor(np.array([cue.tokens], np.int64)), config)
        self._sequences[ticket] = _Generation(cue, handle, Continuation(cached=self.cached(cue.tokens)))
        return self._sequences[ticket].continuation

    def stop(self, ticket: int) -> None:
        self._sequences.pop(ticket).handle.stop()

    def step(self) -> bool:
        """Read some more of the new cues, and write one more token for each of the others."""
        self._pipeline.step()
        for sequence in self._sequences.values():
            self._catch_up(sequence)
        return True

    def _catch_up(self, sequence: _Generation) -> None:
        continuation, decode = sequence.continuation, self._tokenizer.decode
        while sequence.handle.can_read():
            first, *others = sequence.handle.read().values()
            sequence.written += first.generated_ids
            if others:
                drawn = {each.generated_ids[0]: each.generated_log_probs[0] for each in (first, *others)}
                continuation.likeliest = [(decode([token]), math.exp(log)) for token, log in drawn.items()]
        if (status := sequence.handle.get_status()) == genai.GenerationStatus.IGNORED:
            raise MemoryError("Its cache is full.")
        continuation.text, continuation.tokens = decode(sequence.written), len(sequence.written)
        continuation.ended = status != genai.GenerationStatus.RUNNING
        if sequence.written:
            self._prefixes.add(blocks_of(sequence.cue.tokens))
