"""The Python package beside its peers, in one run: python_peers.py [MAP...]."""

import math
import statistics
import sys
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import chess
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra, shortest_path
from skimage.graph import MCP

import knightpath as kp

RANDOM = np.random.default_rng(1)
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def race(*runners: Callable[[], object]) -> list[float]:
    """The median seconds of each, over repetitions that take turns."""
    timers = [timeit.Timer(runner) for runner in runners]
    counts = [timer.autorange()[0] for timer in timers]
    rounds = [
        [timer.timeit(count) / count for timer, count in zip(timers, counts, strict=True)]
        for _ in range(5)
    ]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def report(what: str, ours: float, peer: str, theirs: float, bar: float | None = None) -> None:
    verdict = f"   bar {bar}x {'holds' if theirs / ours >= bar else 'MISSED'}" if bar else ""
    times = f"{ours * 1e6:10.3f} us   {peer:14} {theirs * 1e6:11.3f} us"
    print(f"{what:34} {times} {theirs / ours:7.1f}x{verdict}")


def numpy_formula(x1: NDArray[Any], y1: NDArray[Any], x2: NDArray[Any], y2: NDArray[Any]) -> Any:  # noqa: ANN401
    x, y = np.abs(x2 - x1), np.abs(y2 - y1)
    total = x + y
    moves = np.maximum((np.maximum(x, y) + 1) >> 1, (total + 2) // 3)
    moves += (moves ^ total) & 1
    moves[(total == 1) | ((x == 2) & (y == 2))] += 2
    return moves


def race_arrays(dtype: type[np.signedinteger[Any]]) -> None:
    x1, y1, x2, y2 = (RANDOM.integers(0, 10**9, 10**6).astype(dtype) for _ in range(4))
    np.testing.assert_array_equal(kp.distances(x1, y1, x2, y2), numpy_formula(x1, y1, x2, y2))
    ours, theirs, reading = race(
        lambda: kp.distances(x1, y1, x2, y2),
        lambda: numpy_formula(x1, y1, x2, y2),
        lambda: (x1.max(), y1.max(), x2.max(), y2.max()),
    )
    report(f"distances, 10^6 pairs, {dtype.__name__}", ours, "NumPy", theirs, 20)
    report("", ours, "only reading", reading)


def race_calls() -> None:
    numbers = [(start, target) for start in chess.SQUARES for target in chess.SQUARES]
    names = [(chess.square_name(start), chess.square_name(target)) for start, target in numbers]

    def each(function: Callable[[Any, Any], object], pairs: list[Any]) -> Callable[[], object]:
        return lambda: [function(start, target) for start, target in pairs]

    runners = each(kp.distance, names), each(chess.square_knight_distance, numbers)
    np.testing.assert_equal(runners[0](), runners[1]())
    ours, theirs = (seconds / len(names) for seconds in race(*runners))
    report("distance, one call", ours, "python-chess", theirs, 3)


def knight_graph(is_open: NDArray[np.bool_]) -> csr_matrix:
    padded = np.pad(is_open, 2)
    ys, xs = np.nonzero(is_open)
    width = is_open.shape[1]
    sources, targets = [], []
    for dx, dy in JUMPS:
        lands = padded[ys + dy + 2, xs + dx + 2]
        sources.append(ys[lands] * width + xs[lands])
        targets.append(sources[-1] + dy * width + dx)
    edges = np.concatenate(sources), np.concatenate(targets)
    return csr_matrix((np.ones(len(edges[0])), edges), shape=(is_open.size, is_open.size))


def race_field(name: str, board: kp.Board) -> list[float]:
    height, width = np.asarray(kp.field((0, 0), board)).shape
    is_open = np.array(
        [[not board.is_blocked((x, y)) for x in range(width)] for y in range(height)]
    )
    graph = knight_graph(is_open)
    starts = RANDOM.choice(np.flatnonzero(is_open), 4).tolist()

    def ours() -> list[NDArray[Any]]:
        return [
            np.asarray(kp.field((start % width, start // width), board, threads=1))
            for start in starts
        ]

    def theirs() -> list[NDArray[Any]]:
        return [shortest_path(graph, "D", unweighted=True, indices=start) for start in starts]

    np.testing.assert_array_equal(np.ravel(ours()), np.nan_to_num(np.ravel(theirs()), posinf=-1))
    seconds = [total / len(starts) for total in race(ours, theirs)]
    report(f"field, {name}", seconds[0], "SciPy", seconds[1])
    return seconds


def race_costs(name: str, costs: kp.Costs) -> list[float]:
    """Ours and the faster peer's, for a field. Each side's graph or array is built beforehand."""
    height, width = np.asarray(kp.field((0, 0), costs)).shape
    cells = np.array([[costs.at((x, y)) or -1 for x in range(width)] for y in range(height)])
    graph = knight_graph(cells > 0)
    graph.data = cells.ravel()[graph.indices].astype(float)
    image = MCP(cells.astype(float), offsets=JUMPS)
    y, x = divmod(int(RANDOM.choice(np.flatnonzero(cells > 0))), width)
    runners = (
        lambda: np.asarray(kp.field((x, y), costs)),
        lambda: dijkstra(graph, indices=y * width + x),
        lambda: image.find_costs([(y, x)])[0],
    )
    # scikit-image charges for the start too.
    for theirs in (runners[1](), runners[2]() - cells[y, x]):
        np.testing.assert_array_equal(
            runners[0]().ravel(), np.nan_to_num(theirs.ravel(), posinf=-1)
        )
    ours, scipy, skimage = race(*runners)
    report(f"costs, {name}", ours, "SciPy", scipy)
    report("", ours, "scikit-image", skimage)
    return [ours, min(scipy, skimage)]


def geometric_means(times: list[list[float]]) -> list[float]:
    return [math.prod(side) ** (1 / len(side)) for side in zip(*times, strict=True)]


def main() -> None:
    race_arrays(np.int64)
    race_arrays(np.int32)
    race_calls()
    boards = {Path(path).stem: kp.read_map(path, origin=0) for path in sys.argv[1:]}
    boards = boards or {"10% walls, 512": kp.Board.from_array(RANDOM.random((512, 512)) < 0.1)}
    ours, theirs = geometric_means([race_field(name, board) for name, board in boards.items()])
    report("field, geometric mean", ours, "SciPy", theirs, 30)
    maps = {Path(path).stem: kp.read_costs(path, {"T": 7}, origin=0) for path in sys.argv[1:]}
    maps = maps or {"1 to 9, 512": kp.Costs(RANDOM.integers(1, 10, (512, 512)))}
    ours, theirs = geometric_means([race_costs(name, costs) for name, costs in maps.items()])
    report("costs, geometric mean", ours, "the faster", theirs, 5)


if __name__ == "__main__":
    main()
