"""OpenVINO's continuous batching pipeline, set up as measured in docs/models.md."""

import itertools
import math
from pathlib import Path
from typing import Any

import numpy as np

from townsfolk.models.local.form import Cue
from townsfolk.models.local.memory import release_file
from townsfolk.models.local.prefixes import BLOCK
from townsfolk.models.local.runtime import genai, ov
from townsfolk.models.local.shelf import Label

_SETTINGS = {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": "128"}
_TOKENS_A_STEP = 256
_WEIGHED = 16  # tokens
_CACHE_NUMBERS = 1_300_000_000  # a little over a byte each


class Stream:
    """The model's continuation of one cue, as it grows."""

    def __init__(self, handle: Any, weighs: bool) -> None:
        self._handle = handle
        self._weighs = weighs
        self.tokens: list[int] = []
        self.likeliest: dict[int, float] = {}

    def catch_up(self) -> bool:
        """Take in the new tokens, and tell whether the model has stopped."""
        while self._handle.can_read():
            for output in self._handle.read().values():
                if self._weighs:
                    self.likeliest[output.generated_ids[0]] = math.exp(output.generated_log_probs[0])
                else:
                    self.tokens += output.generated_ids
        status = self._handle.get_status()
        if status == genai.GenerationStatus.IGNORED:
            raise MemoryError("its cache is full")
        return bool(status != genai.GenerationStatus.RUNNING)

    def stop(self) -> None:
        self._handle.stop()


class Pipeline:
    def __init__(self, folder: Path, label: Label) -> None:
        self._label = label
        self.blocks = min(_CACHE_NUMBERS // label.numbers_per_token // BLOCK, 512)
        self.context = min(label.context, (self.blocks - 2) * BLOCK)
        scheduler = genai.SchedulerConfig()
        scheduler.enable_prefix_caching = True
        scheduler.num_kv_blocks = self.blocks
        scheduler.max_num_batched_tokens = _TOKENS_A_STEP
        tokenizer = genai.Tokenizer(folder / "vocabulary.gguf")
        self._pipeline = genai.ContinuousBatchingPipeline(folder, tokenizer, scheduler, "CPU", **_SETTINGS)
        self._ids = itertools.count()
        # The first step copies the weights into the processor's own layout, after which the file lies idle.
        warm_up = self.start(Cue([0, 0], 'root ::= "a"', 1, 0, 0, bool))
        while not warm_up.catch_up():
            self.step()
        release_file(folder / "openvino_model.bin")

    def start(self, cue: Cue) -> Stream:
        config = genai.GenerationConfig()
        config.max_new_tokens = min(cue.most_tokens, self.context - len(cue.tokens))
        config.stop_token_ids = set(self._label.end_tokens)
        config.structured_output_config = genai.StructuredOutputConfig(grammar=cue.grammar)
        if cue.weighs:  # it tells only a drawn token's probability, so draw evenly until all of the likeliest are seen
            config.do_sample, config.temperature, config.logprobs = True, 1e4, 1
            config.top_k, config.num_return_sequences = _WEIGHED, 16 * _WEIGHED
        elif cue.temperature > 0:
            config.do_sample, config.temperature, config.rng_seed = True, cue.temperature, cue.seed
            config.top_k = 40
            if hasattr(config, "min_p"):  # the last release for Intel Macs lacks it
                config.min_p = 0.05
        tokens = ov.Tensor(np.array([cue.tokens], np.int64))
        return Stream(self._pipeline.add_request(next(self._ids), tokens, config), cue.weighs)

    def step(self) -> None:
        """Read some more of the new cues, and write one more token for each of the others."""
        self._pipeline.step()
