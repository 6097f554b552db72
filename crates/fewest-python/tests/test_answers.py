"""The module's answers, against a search that shares nothing with it."""

import doctest
import itertools
import math
import random

import numpy as np
import pytest

import fewest
from fewest import chutes, range_jumps, value_jumps


def shortest_routes(start, goal, moves):
    """Every shortest walk, as (path, labels), by trying all walks of each length."""
    walks, seen = [([start], [])], {start}
    while walks:
        if done := [walk for walk in walks if walk[0][-1] == goal]:
            return done
        walks = [
            ([*path, to], [*labels, label])
            for path, labels in walks
            for label, to in moves(path[-1])
            if to not in seen
        ]
        seen |= {path[-1] for path, _ in walks}
    return []


def assert_agrees(puzzle, expected):
    paths = [path for path, _ in expected]
    assert list(puzzle.routes()) == paths
    assert (puzzle.count(), puzzle.count(modulo=3)) == (len(paths), len(paths) % 3)
    assert puzzle.moves() == (len(paths[0]) - 1 if paths else None)
    assert puzzle.route() in (paths or [None])


@pytest.mark.parametrize("seed", range(60))
def test_reaches(seed):
    draw = random.Random(seed)
    reaches = draw.choices(range(5), k=draw.randint(1, 12))
    last = len(reaches) - 1

    def moves(at):
        return [(0, to) for to in range(at + 1, min(at + reaches[at], last) + 1)]

    puzzle = range_jumps.Reaches(reaches)
    assert_agrees(puzzle, shortest_routes(0, last, moves))
    assert range_jumps.min_jumps(reaches) == puzzle.moves()


@pytest.mark.parametrize("seed", range(60))
def test_values(seed):
    draw = random.Random(seed)
    values = draw.choices(range(2, 10), k=draw.randint(1, 12))
    link, steps = draw.choice(["equal", "multiple"]), draw.random() < 0.7

    def moves(at):
        for to, value in enumerate(values):
            linked = value == values[at] if link == "equal" else value % values[at] == 0
            if linked or (steps and abs(to - at) == 1):
                yield 0, to

    puzzle = value_jumps.Values(values, link=link, steps=steps)
    assert_agrees(puzzle, shortest_routes(0, len(values) - 1, moves))
    assert value_jumps.min_jumps(values) == value_jumps.Values(values).moves()


@pytest.mark.parametrize("seed", range(60))
def test_boards(seed):
    draw = random.Random(seed)
    side, die, off_board = draw.randint(2, 4), draw.randint(2, 7), draw.random() < 0.3
    tiles = side * side
    ends = {t: draw.randint(1, tiles) for t in range(2, tiles) if draw.random() < 0.4}
    cells = [ends.get(tile, -1) for tile in range(1, tiles + 1)]
    grid = [cells[r * side :][:side][:: -1 if r % 2 else 1] for r in range(side)][::-1]

    def moves(at):
        rolls = range(1, min(die, tiles - at) + 1)
        return [(roll, ends.get(at + roll, at + roll)) for roll in rolls]

    expected = shortest_routes(0 if off_board else 1, tiles, moves)
    listed = "\n".join(f"{start} -> {end}" for start, end in ends.items())
    for board in [
        chutes.Board(grid, die=die, off_board=off_board),
        chutes.Board(np.asfortranarray(grid), die=die, off_board=off_board),
        *fewest.read("chutes", listed, tiles=tiles, die=die, off_board=off_board),
    ]:
        assert_agrees(board, expected)
        assert [route.rolls for route in board.routes()] == [r for _, r in expected]
    assert chutes.fewest_rolls(grid) == chutes.Board(grid).moves()


def test_a_count_is_exact_and_routes_outlive_their_puzzle():
    # 101 jumps of at most 1,000 that fall 999 short of their greatest total.
    puzzle = range_jumps.Reaches([1000] * 100_002)
    assert puzzle.count() == math.comb(999 + 100, 100)
    routes = puzzle.routes()
    del puzzle
    assert [route[:2] for route in itertools.islice(routes, 2)] == [[0, 1], [0, 2]]


@pytest.mark.parametrize(
    "module", [fewest, fewest._puzzle, fewest._read, chutes, range_jumps, value_jumps]
)
def test_the_docstrings_are_true(module):
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed
