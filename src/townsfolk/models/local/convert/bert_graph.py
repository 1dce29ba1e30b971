"""The BERT architecture as an OpenVINO graph, from one text's tokens to a vector for each."""

from typing import Any

import numpy as np

from townsfolk.models.local.convert.source import Weights
from townsfolk.models.local.runtime import ops, ov

Node = Any


class BertGraph:
    def __init__(self, config: dict[str, Any], weights: Weights) -> None:
        self._config, self._weights = config, weights

    def graph(self) -> Any:
        ids = ops.parameter([1, -1], np.int64, name="input_ids")
        ids.output(0).set_names({"input_ids"})
        words, positions, kinds = (
            self._weights[f"embeddings.{table}_embeddings.weight"] for table in ("word", "position", "token_type")
        )
        length = ops.gather(ops.shape_of(ids), [1], 0)
        x = ops.add(ops.gather(words, ids, 0), ops.slice(positions + kinds[0], [0], length, [1], [0]))
        x = self._norm(x, "embeddings")
        for layer in range(self._config["num_hidden_layers"]):
            at = f"encoder.layer.{layer}"
            x = self._output(x, self._attend(x, f"{at}.attention.self"), f"{at}.attention.output")
            x = self._output(x, ops.gelu(self._linear(x, f"{at}.intermediate.dense"), "erf"), f"{at}.output")
        return ov.Model([ops.result(x)], [ids])

    def _attend(self, x: Node, at: str) -> Node:
        heads, across = [0, 0, self._config["num_attention_heads"], -1], [0, 2, 1, 3]
        query, key, value = (
            ops.transpose(ops.reshape(self._linear(x, f"{at}.{part}"), heads, True), across)
            for part in ("query", "key", "value")
        )
        mixed = ops.transpose(ops.scaled_dot_product_attention(query, key, value), across)
        return ops.reshape(mixed, [0, 0, self._config["hidden_size"]], True)

    def _output(self, before: Node, x: Node, at: str) -> Node:
        return self._norm(ops.add(before, self._linear(x, f"{at}.dense")), at)

    def _norm(self, x: Node, at: str) -> Node:
        even = ops.mvn(x, [-1], True, self._config["layer_norm_eps"], "inside_sqrt")
        return ops.add(
            ops.multiply(even, self._weights[f"{at}.LayerNorm.weight"]), self._weights[f"{at}.LayerNorm.bias"]
        )

    def _linear(self, x: Node, at: str) -> Node:
        return ops.add(ops.matmul(x, self._weights[f"{at}.weight"], False, True), self._weights[f"{at}.bias"])
