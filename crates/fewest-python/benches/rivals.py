"""The ways to solve each puzzle from Python without fewest."""

from collections import defaultdict
from typing import Any

import numba
import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order

NO_ROUTE = -1


def greedy(reaches: Any) -> int:
    jumps = end = farthest = 0
    last = len(reaches) - 1
    for index, reach in enumerate(reaches):
        if end >= last:
            break
        if index + reach > farthest:
            farthest = index + reach
        if index == end:
            if farthest == index:
                return NO_ROUTE
            jumps, end = jumps + 1, farthest
    return jumps


def search_values(values: list[int]) -> int:
    groups = defaultdict(list)
    for index, value in enumerate(values):
        groups[value].append(index)
    last, level, moves = len(values) - 1, [0], 0
    seen = [True] + [False] * last
    while not seen[last]:
        following = []
        for at in level:
            for to in (*groups.pop(values[at], ()), at - 1, at + 1):
                if 0 <= to <= last and not seen[to]:
                    seen[to] = True
                    following.append(to)
        level, moves = following, moves + 1
    return moves


def search_board(grid: list[list[int]]) -> int:
    cells = [-1]
    for height, row in enumerate(reversed(grid)):
        cells += row[::-1] if height % 2 else row
    last, level, moves = len(cells) - 1, [1], 0
    seen = [False] * len(cells)
    seen[1] = True
    while level and not seen[last]:
        following = []
        for at in level:
            for to in range(at + 1, min(at + 6, last) + 1):
                if cells[to] > 0:
                    to = cells[to]
                if not seen[to]:
                    seen[to] = True
                    following.append(to)
        level, moves = following, moves + 1
    return moves if seen[last] else NO_ROUTE


compiled_greedy = numba.njit(greedy)


@numba.njit
def compiled_values(values: Any) -> int:
    size = len(values)
    heads, earlier = {}, np.empty(size, np.int32)  # type: ignore[var-annotated]
    for index in range(size):
        earlier[index] = heads[values[index]] if values[index] in heads else -1
        heads[values[index]] = index
    moves, queue = np.full(size, -1, np.int32), np.zeros(size, np.int32)
    moves[0], head, tail = 0, 0, 1
    while moves[size - 1] < 0:
        at, head = queue[head], head + 1
        to, heads[values[at]] = heads[values[at]], -1
        while to >= 0:
            if moves[to] < 0:
                moves[to], queue[tail], tail = moves[at] + 1, to, tail + 1
            to = earlier[to]
        for to in (at - 1, at + 1):
            if 0 <= to < size and moves[to] < 0:
                moves[to], queue[tail], tail = moves[at] + 1, to, tail + 1
    return int(moves[size - 1])


@numba.njit
def compiled_board(grid: Any) -> int:
    side, size = len(grid), grid.size
    cells = np.empty(size, np.int32)
    for height in range(side):
        row = grid[side - 1 - height]
        for step in range(side):
            cells[height * side + step] = row[side - 1 - step if height % 2 else step]
    moves, queue = np.full(size, NO_ROUTE, np.int32), np.zeros(size, np.int32)
    moves[0], head, tail = 0, 0, 1
    while head < tail and moves[size - 1] < 0:
        at, head = queue[head], head + 1
        for landing in range(at + 1, min(at + 7, size)):
            to = cells[landing] - 1 if cells[landing] > 0 else landing
            if moves[to] < 0:
                moves[to], queue[tail], tail = moves[at] + 1, to, tail + 1
    return int(moves[size - 1])


def graph_distance(sources: Any, targets: Any, nodes: int, goal: int) -> int:
    """The moves from node 0 to `goal`. Nodes past the goal are free to pass through."""
    graph = csr_array((np.ones(len(sources)), (sources, targets)), (nodes, nodes))
    _, before = breadth_first_order(graph, 0)
    at, moves = goal, 0
    while at > 0:
        at, moves = before[at], moves + (at <= goal)
    return int(moves) if at == 0 else NO_ROUTE


def graph_reaches(reaches: Any) -> int:
    # Only the farthest jump from an index's prefix matters, so one edge each will do.
    index = np.arange(len(reaches))
    farthest = np.maximum.accumulate(np.minimum(index + reaches, index[-1]))
    return graph_distance(index, farthest, len(index), index[-1])


def graph_values(values: Any) -> int:
    index = np.arange(len(values))
    # Each move passes through a hub: one for each two neighbours, one for each value.
    steps = len(index) + index[:-1]
    groups = 2 * len(index) + np.unique(values, return_inverse=True)[1]
    ends = np.concatenate([index[:-1], index[1:], index])
    hubs = np.concatenate([steps, steps, groups])
    sources, targets = np.concatenate([ends, hubs]), np.concatenate([hubs, ends])
    return graph_distance(sources, targets, groups.max() + 1, index[-1])


def graph_board(grid: Any) -> int:
    rows = np.array(grid)[::-1]
    rows[1::2] = rows[1::2, ::-1]
    index = np.arange(rows.size)
    ends = np.where(rows.ravel() > 0, rows.ravel() - 1, index)
    sources = np.concatenate([index[:-roll] for roll in range(1, 7)])
    targets = np.concatenate([ends[roll:] for roll in range(1, 7)])
    return graph_distance(sources, targets, len(index), index[-1])
