"""An embedder as its makers publish it: checked, then converted for the runtime."""

import json
import shutil
from pathlib import Path

from safetensors import SafetensorError

from townsfolk.errors import BadInput
from townsfolk.models.local.cache import MOST_TOKENS, READING
from townsfolk.models.local.convert.bert_graph import BertGraph
from townsfolk.models.local.convert.source import SourceFolder, Weights
from townsfolk.models.local.runtime import ov

_POOLINGS = {"mean": "mean", "mean_tokens": "mean", "cls": "first", "cls_token": "first"}


class Encoder(SourceFolder):
    def __init__(self, folder: Path, name: str) -> None:
        super().__init__(folder, name)
        pooling = self._read("1_Pooling/config.json") or {"pooling_mode": "mean"}
        flags = [key.removeprefix("pooling_mode_") for key, on in pooling.items() if "pooling_mode_" in key and on]
        modes = pooling.get("pooling_mode") or flags  # older releases of sentence-transformers wrote a flag for each
        self._poolings = [_POOLINGS.get(mode) for mode in ([modes] if isinstance(modes, str) else modes)]
        if not (folder / "tokenizer.json").exists():
            raise self._refusal("it has no tokenizer.json")
        if self._poolings not in (["mean"], ["first"]) or any(folder.glob("*_Dense")):
            raise self._refusal("its vector is not the mean or the first of its tokens'")

    @property
    def is_bert(self) -> bool:
        usual = {"model_type": "bert", "hidden_act": "gelu", "position_embedding_type": "absolute"}
        return "model_type" in self._config and all(self._config.get(key, usual[key]) == usual[key] for key in usual)

    def convert(self, to: Path) -> str:
        """Returns what was changed, for the credit."""
        shutil.copyfile(self._folder / "tokenizer.json", to / "tokenizer.json")
        limits = (
            self._read("sentence_bert_config.json").get("max_seq_length"),
            self._config.get("max_position_embeddings"),
        )
        reading = {"pooling": self._poolings[0], "tokens": min(filter(None, (MOST_TOKENS, *limits)))}
        (to / READING).write_text(json.dumps(reading), encoding="utf-8")
        onnx = next((file for at in ("onnx", ".") if (file := self._folder / at / "model.onnx").exists()), None)
        try:
            if self.is_bert and (self._folder / "model.safetensors").exists():
                ov.save_model(BertGraph(self._config, Weights(self._folder)).graph(), to / "model.xml")
                return "The weights were rounded to 16 bits."
            if onnx:
                ov.Core().read_model(shutil.copyfile(onnx, to / onnx.name))
                return "They are unchanged."
        except (KeyError, SafetensorError, RuntimeError) as error:
            raise BadInput(f"The weights of {self._name} are missing or damaged: {error}") from error
        raise self._refusal("it has no weights of a kind that runs here")

    def _refusal(self, obstacle: str) -> BadInput:
        return BadInput(
            f"{self._name} cannot be the embedder: {obstacle}. "
            "It takes a BERT sentence-transformer in safetensors, or any text encoder with a model.onnx."
        )
