import gc
import pickle
import subprocess
import sys
import weakref

import numpy as np
import pytest

import knightpath as kp

BOARD = kp.Board.sized(600, 600)
ENDS = (1, 1), (600, 600)


@pytest.mark.parametrize(
    ("limit", "ask"),
    [
        ("memory", lambda: kp.distance(*ENDS, BOARD, method="bfs", max_memory=1000)),
        ("time", lambda: kp.distance(*ENDS, BOARD, method="bfs", max_time=1e-6)),
        ("moves", lambda: kp.route(*ENDS, BOARD, max_moves=5)),
        ("size", lambda: kp.itinerary((0, 0), [(x, 1) for x in range(30)], order="any")),
    ],
)
def test_an_error_says_which_limit_it_is_past(limit, ask):
    with pytest.raises(kp.LimitExceeded) as caught:
        ask()
    assert caught.value.limit == limit
    assert pickle.loads(pickle.dumps(caught.value)).limit == limit


def test_progress_is_reported_and_may_end_the_work():
    reports = []
    assert kp.distance(*ENDS, BOARD, method="bfs", progress=lambda *r: reports.append(r)) == 400
    assert reports
    assert all(0 <= done <= total for done, total in reports)
    with pytest.raises(ZeroDivisionError):
        kp.Solver(BOARD, method="bfs", progress=lambda done, _: done / 0).distance(*ENDS)
    with pytest.raises(kp.InvalidInput, match="progress"):
        kp.distance(*ENDS, progress=1)


def test_an_object_that_hears_of_progress_is_still_collected():
    class Game:
        def __init__(self):
            self.solver = kp.Solver(BOARD, progress=self.show)
            self.route = kp.route(*ENDS, BOARD, progress=self.show)

        def show(self, done, total):
            pass

    game = Game()
    route, alive = game.route, weakref.ref(game)
    del game
    gc.collect()
    assert alive() is None
    assert len(list(pickle.loads(pickle.dumps(route)))) == 401


def test_distances_does_not_try_again_after_a_limit(monkeypatch):
    fill, tries = kp._arrays._fill_distances, []
    monkeypatch.setattr(
        kp._arrays, "_fill_distances", lambda *a, **k: (tries.append(1), fill(*a, **k))
    )
    far = np.array([600], np.int32)
    with pytest.raises(kp.LimitExceeded):
        kp.distances(1, 1, far, far, BOARD, method="bfs", max_time=1e-6)
    assert len(tries) == 1


def test_a_solver_answers_arrays():
    board = kp.Board.sized(8, 8).with_blocked(["b3", "h8"])
    x, y = np.meshgrid(np.arange(1, 9), np.arange(1, 9, dtype=np.int32))
    assert (kp.Solver(board).distances(1, 1, x, y) == np.asarray(kp.field("a1", board))).all()
    with pytest.raises(kp.InvalidInput, match="off the board"):
        kp.Solver(board).distances(1, 1, [9], [1])


def test_walls_can_be_opened_again():
    board = kp.Board.sized(8, 8).with_blocked(["b3", "c2"])
    assert kp.distance("a1", "h8", board) is None
    assert kp.distance("a1", "h8", board.with_open(["c2", "d4"])) == 6


@pytest.mark.parametrize(
    "work",
    [
        "kp.distance((1, 1), (3000, 3000), kp.Board.sized(3000, 3000), method='bfs')",
        "kp.field((1, 1), kp.Board.sized(40, 40))",
        "kp.field((1, 1), kp.Board.sized(900, 900), method='bfs', progress=busy)",
        "kp.trace('a1', 'h8')",
    ],
)
def test_python_exits_cleanly_while_a_daemon_thread_is_in_the_library(work):
    program = f"""
import threading, time
import knightpath as kp

def busy(done, total):
    sum(x for x in range(10**7))

def work():
    while True:
        started.set()
        {work}

class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)  # The threads then ask for the GIL while Python is exiting.

started = threading.Event()
for _ in range(2):
    threading.Thread(target=work, daemon=True).start()
started.wait()
time.sleep(0.1)
time.slow_exit = SlowExit()
"""
    result = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=120, check=False
    )
    assert (result.returncode, result.stderr) == (0, "")
