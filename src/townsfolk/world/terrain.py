"""Terrain: a rectangle of the map with a cost for stepping on each tile, and the cheapest path across it."""

import numpy as np
import scipy  # which loads its parts only when they are used
from numpy.typing import NDArray

from townsfolk.world.places import Tile

Route = tuple[Tile, ...]


class Terrain:
    """`costs` is indexed by [y, x] from the north-west `corner`. A tile that costs 0 cannot be entered."""

    def __init__(self, costs: NDArray[np.uint16], corner: Tile) -> None:
        ys, xs = np.nonzero(costs)
        count = len(xs)
        nodes = np.full((costs.shape[0] + 2, costs.shape[1] + 2), -1, np.int32)  # with a border of no nodes
        nodes[ys + 1, xs + 1] = np.arange(count)
        around = np.stack([nodes[ys + dy, xs + dx] for dy, dx in ((0, 1), (1, 0), (1, 2), (2, 1))], axis=1)
        targets = around[around >= 0]
        starts = np.concatenate(([0], (around >= 0).sum(axis=1).cumsum())).astype(np.int32)
        # A fixed, tiny unevenness settles ties, which would otherwise hang on how SciPy searches.
        weights = costs[ys, xs] + np.random.RandomState(0).randint(2**20, size=count) / 2**34
        self._graph = scipy.sparse.csr_array((weights[targets], targets, starts), shape=(count, count))
        self._nodes = nodes[1:-1, 1:-1]
        self._corner = corner
        self._tiles = np.stack([xs, ys], axis=1) + corner

    def path(self, a: Tile, b: Tile) -> Route:
        """The cheapest path with both its ends, or nothing if there is none."""
        start, end = (int(self._nodes[y - self._corner[1], x - self._corner[0]]) for x, y in (a, b))
        if start < 0 or end < 0:
            return ()
        _, previous = scipy.sparse.csgraph.dijkstra(self._graph, indices=start, return_predecessors=True)
        trail = [end]
        while trail[-1] != start:
            if (node := previous[trail[-1]]) < 0:
                return ()
            trail.append(node)
        return tuple((x, y) for x, y in self._tiles[trail[::-1]].tolist())
