"""GGUF files: a whole model with 8-bit weights for llama.cpp, or only a vocabulary for OpenVINO's grammars."""

from pathlib import Path
from typing import Any

import gguf
import numpy as np

from townsfolk.models.interface import OPENVINO
from townsfolk.models.local import progress
from townsfolk.models.local.convert.source import Weights, head_sizes, rope_of, rope_rates

_Q8 = gguf.GGMLQuantizationType.Q8_0


def start(
    to: Path, config: dict[str, Any], tokenizer: dict[str, Any], ends: tuple[int, ...], engine: str
) -> gguf.GGUFWriter:
    """A writer that holds the vocabulary."""
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    names = {id: token for token, id in (tokenizer["model"]["vocab"] | added).items()}
    tokens = [names.get(id, f"[PAD{id}]") for id in range(config["vocab_size"])]
    writer = gguf.GGUFWriter(to, "llama" if engine == OPENVINO else config["model_type"])
    writer.add_tokenizer_model("gpt2")
    splits_as_llama_3 = r"\\p{N}{1,3}" in str(tokenizer["pre_tokenizer"])
    writer.add_tokenizer_pre("default" if engine == OPENVINO else "llama-bpe" if splits_as_llama_3 else "smollm")
    writer.add_add_bos_token(False)
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if t in added else gguf.TokenType.NORMAL for t in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config.get("bos_token_id") or 0)
    writer.add_eos_token_id(ends[0])
    writer.add_pad_token_id(ends[0])
    return writer


def add_model(writer: gguf.GGUFWriter, config: dict[str, Any], weights: Weights, doing: str) -> None:
    layers, (heads, kv_heads, size) = config["num_hidden_layers"], head_sizes(config)
    writer.add_block_count(layers)
    writer.add_context_length(config.get("max_position_embeddings", 2048))
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(kv_heads)
    writer.add_key_length(size)
    writer.add_value_length(size)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(rope_of(config)["rope_theta"])
    if (slowing := rope_rates(config)[1]).min() < 1:
        writer.add_tensor("rope_freqs.weight", np.asarray(1 / slowing, np.float32))
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers).mapping
    found = [name for name in names if f"{name}.weight" in weights]
    if len(found) < 9 * layers + 2:
        raise KeyError(f"there are only {len(found)} tensors")
    for name in progress.track(found, doing):
        theirs = f"{names[name][1]}.weight"
        if name.endswith("norm"):
            writer.add_tensor(theirs, weights[f"{name}.weight"])
            continue
        packed = np.concatenate([gguf.quantize(rows, _Q8) for rows in weights.rows(f"{name}.weight")])
        if name.endswith(("q_proj", "k_proj")):  # llama.cpp rotates neighbours, not a head's two halves
            packed = packed.reshape(-1, 2, size // 2, packed.shape[1]).swapaxes(1, 2).reshape(packed.shape)
        writer.add_tensor(theirs, packed, raw_dtype=_Q8)


def finish(writer: gguf.GGUFWriter) -> None:
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
