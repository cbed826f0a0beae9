import sys
import threading
import tracemalloc

import numpy as np
import pytest

import knightpath as kp


@pytest.mark.parametrize(
    "dtype",
    [np.int8, np.uint16, np.int32, ">i4", np.uint32, np.int64, np.uint64, np.float32, object],
)
def test_any_array_of_whole_numbers_broadcasts(dtype):
    xs, ys = np.arange(0, 40).astype(dtype)[::2], np.arange(5).astype(dtype)[:, None]
    expected = [[kp.distance((1, 0), (x, y)) for x in range(0, 40, 2)] for y in range(5)]
    assert kp.distances(1, [0], xs, ys).tolist() == expected


def test_scalars_empty_arrays_and_boards():
    assert kp.distances(0, 0, 5, 5) == 4
    assert kp.distances([], [], [], []).shape == (0,)
    assert kp.distances(1, 1, [2, 3], [2, 2], board=kp.Board.sized(3, 3)).tolist() == [-1, 1]


@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize("dtype", [np.int32, np.int64])
def test_contiguous_arrays_are_not_copied(dtype, order):
    columns = [
        np.array(column, dtype, order=order)
        for column in np.random.default_rng(1).integers(0, 99, (4, 300, 500))
    ]
    tracemalloc.start()
    result = kp.distances(*columns)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert result.dtype == dtype
    assert peak < 1.5 * result.nbytes
    x1, y1, x2, y2 = (int(column[7, 11]) for column in columns)
    assert result[7, 11] == kp.distance((x1, y1), (x2, y2))


def test_int32_widens_only_where_it_must():
    billion = np.array([10**9], np.int32)
    assert kp.distances(0, 0, billion, billion).dtype == np.int32
    assert kp.distances(0, 0, 2 * billion, 0).tolist() == [10**9]
    assert kp.distances(-billion, -billion, billion, billion, piece="wazir").tolist() == [4 * 10**9]
    assert kp.distances(2**32, 0, billion, 0).tolist() == [(2**32 - 10**9) // 2]


@pytest.mark.parametrize(
    "values",
    [
        [1.5],
        [np.nan],
        [np.inf],
        [2**53 + 1, 1.0],
        [10**18 + 1],
        [2**63],
        [2**64 - 1],
        [2**70],
        [2**63, -1],
        ["1"],
        [None],
        [True],
        [1j],
        [[1], [1, 2]],
        np.ma.array([1], mask=[True]),
    ],
)
def test_nothing_is_truncated(values):
    with pytest.raises(kp.InvalidInput):
        kp.distances(0, 0, values, 0)


def test_shapes_that_do_not_broadcast_are_bad_input():
    with pytest.raises(kp.InvalidInput, match="shape"):
        kp.distances(0, 0, [1, 2], [1, 2, 3])


def test_other_threads_run_meanwhile():
    # With this interval, the main thread gets a turn only if the worker lets go of the GIL.
    previous = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    answers = []
    ends = np.full(1, 3000)
    worker = threading.Thread(
        target=lambda: answers.append(kp.distances(ends * 0, ends * 0, ends, ends, method="bfs"))
    )
    try:
        worker.start()
        answered_first = bool(answers)
        worker.join()
    finally:
        sys.setswitchinterval(previous)
    assert not answered_first
    assert answers[0].tolist() == [2000]


@pytest.mark.parametrize(("dtype", "exact"), [(np.float16, 2047), (np.float32, 2**24 - 1)])
def test_a_float_is_trusted_only_as_far_as_its_own_type_is_exact(dtype, exact):
    assert kp.distances(0, 0, np.array([exact], dtype), 0) == kp.distance((0, 0), (exact, 0))
    with pytest.raises(kp.InvalidInput, match="rounded"):
        kp.distances(0, 0, np.array([exact + 2], dtype), 0)
