"""A ledger of the pipeline's prefix cache, which does not itself tell what it holds."""

from collections.abc import Sequence
from itertools import takewhile

BLOCK = 32  # tokens in one block of the cache, on a CPU


def blocks_of(tokens: Sequence[int]) -> list[int]:
    """A key for each whole block, which stands for all the tokens up to its end."""
    keys = [0]
    for end in range(BLOCK, len(tokens) + 1, BLOCK):
        keys.append(hash((keys[-1], *tokens[end - BLOCK : end])))
    return keys[1:]


class PrefixCache:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._held: dict[int, None] = {}  # least recently used first

    def held(self, blocks: list[int]) -> int:
        """How many of these blocks, from the first, are in the cache."""
        return len(list(takewhile(self._held.__contains__, blocks)))

    def add(self, blocks: list[int]) -> None:
        for block in reversed(blocks):
            self._held.pop(block, None)
            self._held[block] = None
        while len(self._held) > self._capacity:
            del self._held[next(iter(self._held))]
