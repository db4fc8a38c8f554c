"""Reads pairs of doubles from a file and prints the seconds that scipy takes to find the closest two, then their indices."""

import sys
import time

import numpy as np
from scipy.spatial import cKDTree

points = np.fromfile(sys.argv[1]).reshape(-1, 2)

start = time.perf_counter()
tree = cKDTree(points, balanced_tree=False, compact_nodes=False)
# Among evenly spread points, some 25 pairs are this close, so one query is nearly always enough.
radius = 4 * (tree.maxes - tree.mins).max() / len(points)
while not len(pairs := tree.query_pairs(radius, output_type="ndarray")):
    radius *= 4
squares = ((points[pairs[:, 0]] - points[pairs[:, 1]]) ** 2).sum(axis=1)
best = min(pairs[squares == squares.min()].tolist())
print(f"{time.perf_counter() - start:.9f}")
print(*best)
