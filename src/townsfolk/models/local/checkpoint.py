"""A language model as its makers publish it: checked, then converted for the runtime."""

import shutil
from pathlib import Path

from rich.console import Console
from rich.progress import track
from safetensors import SafetensorError

from townsfolk.errors import BadInput
from townsfolk.models.local.llama import Llama, rope_of
from townsfolk.models.local.published import Published
from townsfolk.models.local.runtime import ov
from townsfolk.models.local.shelf import Label
from townsfolk.models.local.vocabulary import write_vocabulary
from townsfolk.models.local.weights import Weights


class Checkpoint(Published):
    def __init__(self, folder: Path, name: str) -> None:
        super().__init__(folder, name)
        if obstacle := self._obstacle():
            raise BadInput(
                f"{name} cannot run as the embedded model: {obstacle}. "
                "It takes Llama-architecture chat models in safetensors, such as SmolLM2 and SmolLM3."
            )

    def convert(self, to: Path, key: str, revision: str) -> None:
        config, count = self._config, self._config["num_hidden_layers"]
        ends = self._read("generation_config.json").get("eos_token_id", config.get("eos_token_id"))
        ends = tuple(ends) if isinstance(ends, list) else (ends,)
        layers = track(range(count), f"Preparing {self._name}", console=Console(stderr=True))
        try:
            llama = Llama(config, Weights(self._folder))
            ov.save_model(llama.graph(layers), to / "openvino_model.xml", compress_to_fp16=False)
        except (KeyError, SafetensorError) as error:
            raise BadInput(f"The weights of {self._name} are missing or damaged: {error}") from error
        except RuntimeError as error:
            raise BadInput(f"Cannot convert {self._name} into {to.parent}: {error}") from error
        shutil.copyfile(self._folder / "tokenizer.json", to / "tokenizer.json")
        start = config.get("bos_token_id") or 0
        write_vocabulary(self._read("tokenizer.json"), start, ends[0], to / "vocabulary.gguf")
        context = config.get("max_position_embeddings", 2048)
        Label(key, f"{revision}-int8", ends, self._template(), context, llama.numbers_per_token).write(to)

    def _obstacle(self) -> str | None:
        config = self._config
        if not config:
            return "it has no config.json"
        if config.get("model_type") not in ("llama", "smollm3"):
            return f"its architecture is {config.get('model_type')}"
        if config.get("quantization_config"):
            return "it is quantised already"
        if config.get("attention_bias") or config.get("mlp_bias") or config.get("hidden_act", "silu") != "silu":
            return "its layers are not the standard ones"
        if (rope := rope_of(config)["rope_type"]) not in ("default", "llama3"):
            return f"it scales positions by {rope}"
        if (self._read("tokenizer.json").get("decoder") or {}).get("type") != "ByteLevel":
            return "it has no byte-level tokenizer.json"
        return None if self._template() else "it has no chat template"

    def _template(self) -> str:
        if (file := self._folder / "chat_template.jinja").exists():
            return file.read_text(encoding="utf-8")
        template = self._read("tokenizer_config.json").get("chat_template")
        return template if isinstance(template, str) else ""
