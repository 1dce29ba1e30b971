"""The Llama architecture, and SmolLM3's variant of it, as an OpenVINO graph, with 8-bit weights.

The graph has the shape that the batching pipeline looks for, which swaps its attention for a paged one.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from townsfolk.models.local.convert.source import Weights, head_sizes, rope_rates
from townsfolk.models.local.runtime import ops, ov

Node = Any


class LlamaGraph:
    def __init__(self, config: dict[str, Any], weights: Weights) -> None:
        self._config, self._weights = config, weights
        self._heads, self._kv_heads, self._head_size = head_sizes(config)
        self._ids = _input("input_ids", [-1, -1], np.int64)
        self._mask = _input("attention_mask", [-1, -1], np.int64)
        self._positions = _input("position_ids", [-1, -1], np.int64)
        self._beams = _input("beam_idx", [-1], np.int32)
        self._stores: list[Node] = []
        self._bytes: dict[str, tuple[Node, Any, Any]] = {}
        rates = np.multiply(*rope_rates(config)).astype(np.float32)
        angles = ops.multiply(ops.unsqueeze(ops.convert(self._positions, "f32"), 2), rates)
        angles = ops.unsqueeze(ops.concat([angles, angles], -1), 1)
        self._cos, self._sin = ops.cos(angles), ops.sin(angles)

    def graph(self, layers: Iterable[int]) -> Any:
        x = ops.gather(self._matrix("model.embed_tokens"), ops.convert(self._ids, "i32"), 0)
        rotates = self._config.get("no_rope_layers") or [1] * self._config["num_hidden_layers"]
        for layer in layers:
            at = f"model.layers.{layer}"
            x = ops.add(x, self._attend(self._norm(x, f"{at}.input_layernorm"), f"{at}.self_attn", rotates[layer]))
            x = ops.add(x, self._feed(self._norm(x, f"{at}.post_attention_layernorm"), f"{at}.mlp"))
        head = "lm_head" if "lm_head.weight" in self._weights else "model.embed_tokens"
        logits = self._linear(self._norm(x, "model.norm"), head)
        logits.output(0).set_names({"logits"})
        inputs = [self._ids, self._mask, self._positions, self._beams]
        return ov.Model([ops.result(logits)], self._stores, inputs)

    def _attend(self, x: Node, at: str, rotates: bool) -> Node:
        query = self._split(self._linear(x, f"{at}.q_proj"), self._heads)
        key = self._split(self._linear(x, f"{at}.k_proj"), self._kv_heads)
        if rotates:
            query, key = self._rotate(query), self._rotate(key)
        value = self._split(self._linear(x, f"{at}.v_proj"), self._kv_heads)
        key, value = self._with_past(key, f"{at}.key"), self._with_past(value, f"{at}.value")
        mask = ops.unsqueeze(ops.log(ops.convert(self._mask, "f32")), [1, 2])
        mixed = ops.scaled_dot_product_attention(query, key, value, mask, causal=True)
        merged = ops.reshape(ops.transpose(mixed, [0, 2, 1, 3]), [0, 0, self._heads * self._head_size], True)
        return self._linear(merged, f"{at}.o_proj")

    def _feed(self, x: Node, at: str) -> Node:
        gate = ops.swish(self._linear(x, f"{at}.gate_proj"))
        return self._linear(ops.multiply(gate, self._linear(x, f"{at}.up_proj")), f"{at}.down_proj")

    def _norm(self, x: Node, at: str) -> Node:
        square = ops.reduce_mean(ops.power(x, np.float32(2)), [-1], keep_dims=True)
        root = ops.sqrt(ops.add(square, np.float32(self._config["rms_norm_eps"])))
        scaled = ops.multiply(x, ops.power(root, np.float32(-1)))
        return ops.multiply(scaled, self._weights[f"{at}.weight"].reshape(1, 1, -1))

    def _split(self, x: Node, heads: int) -> Node:
        return ops.transpose(ops.reshape(x, [0, 0, heads, self._head_size], True), [0, 2, 1, 3])

    def _rotate(self, x: Node) -> Node:
        half = self._head_size // 2
        first, second = ops.slice(x, [0], [half], [1], [3]), ops.slice(x, [half], [2**63 - 1], [1], [3])
        turned = ops.concat([ops.multiply(second, np.float32(-1)), first], -1)
        return ops.add(ops.multiply(x, self._cos), ops.multiply(turned, self._sin))

    def _with_past(self, x: Node, name: str) -> Node:
        """Keys or values so far, one copy for each query head."""
        batch = ops.gather(ops.shape_of(self._ids), [0], 0)
        shape = ops.concat([batch, ops.constant([self._kv_heads, 0, self._head_size], np.int64)], 0)
        past = ops.read_value(
            ops.broadcast(np.float32(0), shape),
            name,
            ov.Type.f32,
            ov.PartialShape([-1, self._kv_heads, -1, self._head_size]),
        )
        whole = ops.concat([ops.gather(past, self._beams, 0), x], 2)
        self._stores.append(ops.assign(whole, name))
        if self._kv_heads == self._heads:
            return whole
        copies = [1, 1, self._heads // self._kv_heads, 1, 1]
        repeated = ops.broadcast(ops.unsqueeze(whole, 2), copies, broadcast_spec="BIDIRECTIONAL")
        return ops.reshape(repeated, [0, self._heads, -1, self._head_size], True)

    def _linear(self, x: Node, at: str) -> Node:
        return ops.matmul(x, self._matrix(at), False, True)

    def _matrix(self, at: str) -> Node:
        """Bytes with a scale and a zero for each row. The runtime computes on the bytes themselves."""
        if at not in self._bytes:  # the embeddings may serve as the head too
            levels, zero, scale = map(
                np.concatenate, zip(*map(_rounded, self._weights.rows(f"{at}.weight")), strict=True)
            )
            self._bytes[at] = ops.constant(levels), zero, scale
        levels, zero, scale = self._bytes[at]
        return ops.multiply(ops.subtract(ops.convert(levels, "f32"), ops.convert(ops.constant(zero), "f32")), scale)


def _rounded(exact: NDArray[np.float32]) -> tuple[NDArray[Any], ...]:
    low, high = exact.min(1, keepdims=True, initial=0), exact.max(1, keepdims=True, initial=0)
    scale = np.maximum((high - low) / 255, 1e-12)
    zero = np.rint(-low / scale)
    return (np.rint(exact / scale) + zero).clip(0, 255).astype(np.uint8), zero.astype(np.uint8), scale


def _input(name: str, shape: list[int], kind: type) -> Node:
    node = ops.parameter(shape, kind, name=name)
    node.output(0).set_names({name})
    return node
