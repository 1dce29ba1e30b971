"""A language model as its makers publish it: checked, then converted for an engine."""

import shutil
from pathlib import Path

from gguf.quants import QuantError
from safetensors import SafetensorError

from townsfolk.errors import BadInput
from townsfolk.models.interface import OPENVINO
from townsfolk.models.local import progress
from townsfolk.models.local.cache import GGUF, Label
from townsfolk.models.local.convert import gguf_file
from townsfolk.models.local.convert.llama_graph import LlamaGraph
from townsfolk.models.local.convert.source import SourceFolder, Weights, head_sizes, rope_of
from townsfolk.models.local.runtime import ov


class Checkpoint(SourceFolder):
    def __init__(self, folder: Path, name: str) -> None:
        super().__init__(folder, name)
        if obstacle := self._obstacle():
            raise BadInput(
                f"{name} cannot run as the embedded model: {obstacle}. "
                "It takes Llama-architecture chat models in safetensors, such as SmolLM2 and SmolLM3. "
                "For any other, give a GGUF file, as in --model local:model.gguf."
            )

    def convert(self, to: Path, key: str, revision: str, engine: str) -> None:
        config, layers, doing = self._config, self._config["num_hidden_layers"], f"Preparing {self._name}"
        ends = self._read("generation_config.json").get("eos_token_id", config.get("eos_token_id"))
        ends = tuple(ends) if isinstance(ends, list) else (ends,)
        try:
            weights, file = Weights(self._folder), to / ("vocabulary.gguf" if engine == OPENVINO else GGUF)
            writer = gguf_file.start(file, config, self._read("tokenizer.json"), ends, engine)
            if engine == OPENVINO:
                graph = LlamaGraph(config, weights).graph(progress.track(range(layers), doing))
                ov.save_model(graph, to / "openvino_model.xml", compress_to_fp16=False)
            else:
                writer.add_chat_template(self._template())
                gguf_file.add_model(writer, config, weights, doing)
            gguf_file.finish(writer)
        except (KeyError, SafetensorError) as error:
            raise BadInput(f"The weights of {self._name} are missing or damaged: {error}") from error
        except (RuntimeError, QuantError) as error:
            raise BadInput(f"Cannot convert {self._name} into {to.parent}: {error}") from error
        shutil.copyfile(self._folder / "tokenizer.json", to / "tokenizer.json")
        named = [self._read("tokenizer_config.json").get(name) or "" for name in ("bos_token", "eos_token")]
        markers = tuple(each["content"] if isinstance(each, dict) else each for each in named)
        revision += "-int8" if engine == OPENVINO else "-q8_0"
        context, (_, heads, size) = config.get("max_position_embeddings", 2048), head_sizes(config)
        Label(key, revision, ends, self._template(), context, 2 * layers * heads * size, markers, engine).write(to)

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
