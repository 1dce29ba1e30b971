"""The tokenizer in the form the pipeline reads. It needs one to hold replies to a grammar."""

from pathlib import Path
from typing import Any

import gguf


def write_vocabulary(tokenizer: dict[str, Any], start_token: int, end_token: int, to: Path) -> None:
    writer = gguf.GGUFWriter(to, "llama")
    writer.add_tokenizer_pre("default")
    add_vocabulary(writer, tokenizer, start_token, end_token)
    finish(writer)


def add_vocabulary(writer: gguf.GGUFWriter, tokenizer: dict[str, Any], start_token: int, end_token: int) -> None:
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | added
    tokens = sorted(ids, key=ids.__getitem__)
    merges = [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if t in added else gguf.TokenType.NORMAL for t in tokens])
    writer.add_token_merges(merges)
    writer.add_bos_token_id(start_token)
    writer.add_eos_token_id(end_token)
    writer.add_pad_token_id(end_token)


def finish(writer: gguf.GGUFWriter) -> None:
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
