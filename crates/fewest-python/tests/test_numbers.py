"""What may be passed as numbers, and what is refused."""

import array
import collections
import pickle
import subprocess
import sys
import threading
import tracemalloc

import numpy as np
import pytest

import fewest
from fewest.chutes import Board, fewest_rolls
from fewest.range_jumps import min_jumps
from fewest.value_jumps import Values
from fewest.value_jumps import min_jumps as min_value_jumps

NUMBERS = [2, 1, 3, 1, 2, 1, 1, 9]
GRID = [[-1, -1, -1], [-1, -1, -1], [-1, 9, -1]]


class Column:
    """Like a pandas frame, which iterates over its labels and not its numbers."""

    def __array__(self, dtype=None, copy=None):
        return np.array(NUMBERS)

    def __iter__(self):
        return iter([0])


def layouts(dtype):
    plain = np.array(NUMBERS, dtype)
    return [
        plain,
        np.repeat(plain, 3)[::3],
        plain[::-1].copy()[::-1],
        np.frombuffer(b"?" + plain.tobytes(), dtype, offset=1),
        np.ma.array(plain),
        list(plain),
    ]


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("code", "bBhHiIlLqQ")
def test_every_integer_type_and_layout(order, code):
    for numbers in layouts(order + code):
        assert (min_jumps(numbers), min_value_jumps(numbers)) == (4, 3)


@pytest.mark.parametrize(
    "numbers",
    [
        tuple(NUMBERS),
        collections.deque(NUMBERS),
        array.array("h", NUMBERS),
        np.array(NUMBERS, object),
        Column(),
    ],
)
def test_other_sequences(numbers):
    assert (min_jumps(numbers), min_value_jumps(numbers)) == (4, 3)


def test_grids():
    grid = np.array(GRID, np.int32)
    for same in [grid, grid.astype(">i8"), list(grid), grid.astype(object)]:
        assert fewest_rolls(same) == 1
    assert fewest_rolls(grid[::-1]) == 2


def test_the_ends_of_each_range_are_read():
    for wrap in (list, np.array):
        assert min_jumps(wrap([2**32 - 1, 0, 0])) == 1
        assert min_value_jumps(wrap([-(2**31), 2**31 - 1, 0, -(2**31)])) == 1


@pytest.mark.parametrize(
    ("call", "argument", "cause"),
    [
        (min_jumps, [], "empty"),
        (min_jumps, np.array([]), "empty"),
        (min_jumps, [1, -1], r"reaches\[1\] is -1, which is out of range"),
        (min_jumps, np.array([1, -1], np.int32), r"reaches\[1\] is -1"),
        (min_jumps, np.array([1, -1], np.int8), r"reaches\[1\] is -1"),
        (min_jumps, [2**32], "4294967296"),
        (min_jumps, [10**5000], "a large int"),
        (min_jumps, np.array([2**64 - 1], np.uint64), "18446744073709551615"),
        (min_value_jumps, np.array([0, 2**31], np.uint32), r"values\[1\] is 2147"),
        (min_value_jumps, np.array([1, 2, 2**32 + 1]), r"values\[2\] is 4294967297"),
        (min_jumps, [1, 2.0], r"reaches\[1\] is 2.0, of type float"),
        (min_jumps, [1, "2"], "of type str"),
        (min_jumps, [1, None], "None"),
        (min_jumps, np.array([1.5]), "array of float64"),
        (min_jumps, np.array([True]), "array of bool"),
        (min_jumps, np.ma.array([1, 1], mask=[0, 1]), r"reaches\[1\] is masked"),
        (min_jumps, np.ones((2, 2), int), r"shape \(2, 2\)"),
        (min_jumps, np.int64(3), r"shape \(\)"),
        (min_jumps, "[1,2]", "fewest.read"),
        (min_jumps, b"[1,2]", "fewest.read"),
        (min_jumps, {1, 2}, "set"),
        (min_jumps, {1: 2}, "dict"),
        (min_jumps, None, "NoneType"),
        (min_jumps, range(10**12), "limit"),
        (min_jumps, np.broadcast_to(1, 10**12), "limit"),
        (fewest_rolls, [], "empty"),
        (fewest_rolls, [[]], "not square"),
        (fewest_rolls, [[-1, -1], [-1]], "row 2 has length 1"),
        (fewest_rolls, np.full((2, 3), -1), "not square"),
        (fewest_rolls, [-1], r"grid\[0\] is of type int"),
        (fewest_rolls, [[-1, -1], [-1, 17]], "row 2, cell 2 holds 17"),
        (fewest_rolls, np.array([[-1, -1], [2**40, -1]]), r"grid\[1\]\[0\]"),
        (fewest_rolls, [[-1] * 20_000] * 20_000, "limit"),
        (Board, [[-1, -1], [3, -1]], "off_board=True"),
        (lambda die: Board(GRID, die=die), 0, "die is 0"),
        (lambda die: Board(GRID, die=die), -(2**70), "give an int from 1"),
        (lambda link: Values([1], link=link), "odd", "no link named"),
        (Values([1]).count, 0, "modulo is 0"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_names_its_cause(call, argument, cause):
    with pytest.raises(fewest.Error, match=cause) as refusal:
        call(argument)
    assert isinstance(pickle.loads(pickle.dumps(refusal.value)), ValueError)


@pytest.mark.parametrize("dtype", [np.int32, np.uint32])
def test_numpy_copies_only_a_strided_array(dtype):
    def peak(numbers):
        tracemalloc.start()
        try:
            min_jumps(numbers)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    reaches = np.ones(200_000, dtype)
    assert peak(reaches) < 100_000 < peak(reaches[::2])


@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's peak of memory")
@pytest.mark.parametrize("dtype, is_copied", [("int32", False), ("int64", True)])
def test_rust_copies_only_an_array_of_another_width(dtype, is_copied):
    code = f"""
import re, numpy, fewest
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
reaches = numpy.full(10_000_000, 1000, "{dtype}")
before = peak()
fewest.range_jumps.min_jumps(reaches)
print(peak() - before)"""
    kibibytes = int(subprocess.check_output([sys.executable, "-c", code]))
    assert (kibibytes > 20_000) == is_copied


def test_an_array_like_of_objects_is_read_through_its_array():
    class Table:
        def __array__(self, dtype=None, copy=None):
            return np.array(GRID, object)

        def __iter__(self):
            return iter(["its", "column", "names"])

    assert fewest_rolls(Table()) == fewest_rolls(GRID) == 1


def test_other_threads_run_during_a_search():
    values, go, ran = list(range(200_000)), threading.Event(), []
    other = threading.Thread(target=lambda: (go.wait(), ran.append(True)))
    interval = sys.getswitchinterval()
    # Now the other thread runs only where this one lets go of its own accord.
    sys.setswitchinterval(3600)
    try:
        other.start()
        go.set()
        assert any(min_value_jumps(values) and ran for _ in range(1000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.parametrize("code", "bBhHiIlLqQ")
def test_an_array_is_refused_just_where_its_list_is(code):
    def outcome(call, numbers):
        try:
            return call(numbers)
        except fewest.Error as error:
            return str(error)

    limits = np.iinfo(code)
    edges = [sign * 2**power for sign in (1, -1) for power in (0, 31, 32, 63, 64)]
    for number in {edge + step for edge in edges for step in (-(2**31), -1, 0, 1)}:
        if limits.min <= number <= limits.max:
            numbers = [1] * 2000 + [number, 1]
            for call in (min_jumps, min_value_jumps):
                assert outcome(call, np.array(numbers, code)) == outcome(call, numbers)
