import ast
import copy
import importlib.metadata
import json
import math
import pickle
import signal
import threading
import xml.etree.ElementTree as ET

import chess
import numpy as np
import pytest

import knightpath as kp


def test_all_pairs_of_the_chessboard_match_python_chess():
    for start in chess.SQUARES:
        for target in chess.SQUARES:
            names = chess.square_name(start), chess.square_name(target)
            assert kp.distance(*names) == chess.square_knight_distance(start, target)


def test_attacked_squares_match_python_chess():
    game = chess.Board()
    rng = np.random.default_rng(1)
    for _ in range(60):
        game.push(rng.choice(list(game.legal_moves)))
        start = int(rng.choice(list(game.piece_map())))
        board = kp.Position.from_fen(game).board_for(chess.square_name(start), safe=True)
        lifted = game.copy()
        enemy = not lifted.remove_piece_at(start).color
        for square in set(chess.SQUARES) - {start}:
            expected = bool(lifted.piece_at(square)) or lifted.is_attacked_by(enemy, square)
            assert board.is_blocked(chess.square_name(square)) == expected


def test_squares_have_the_commands_default_boards():
    assert kp.distance("a1", "b2") == 4
    assert kp.distance((1, 1), [2.0, np.int8(2)]) == kp.distance(np.array([1, 1]), "2,2") == 2
    assert kp.distance("a1", (1, 1), board=kp.Board.sized(8, 8, origin=0)) == 4
    assert kp.distance((0, 0), (1, 0), piece="camel") is None
    assert kp.distance((0, 0), (5, 5), piece=(3, 2), method="bfs", max_memory="1M") == 2
    assert kp.distance((0, 0), (1, 1), kp.Board((0, None), (0, None))) == 4


@pytest.mark.parametrize(
    ("ask", "error", "cause"),
    [
        (lambda: kp.distance(chess.A1, chess.H8), kp.InvalidInput, "bare integer"),
        (lambda: kp.distance("a1", (3, 4)), kp.InvalidInput, "board="),
        (lambda: kp.distance((0, 0), (1.5, 2)), ValueError, "whole number"),
        (lambda: kp.distance((0, 0), (2**64 + 1, 2)), kp.InvalidInput, r"10\^18"),
        (lambda: kp.distance((0, 0), (1, 2, 3)), kp.InvalidInput, "not a square"),
        (lambda: kp.distance((0, 0), (1, 1), kp.Board.sized(8, 8)), kp.InvalidInput, "origin=0"),
        (lambda: kp.distance("a1", "h8", piece="rook"), kp.InvalidInput, "not a piece"),
        (lambda: kp.distance("a1", "h8", peice="zebra"), TypeError, "peice"),
        (lambda: kp.route((0, 0), (10**18, 0)), kp.LimitExceeded, "max_moves"),
        (lambda: kp.field((0, 0)), kp.Error, "within"),
        (lambda: kp.count_routes("a1", "h8", mod=0), kp.InvalidInput, "mod"),
        (lambda: kp.route_through("a1", ["h8"], order="best"), kp.InvalidInput, "order"),
        (lambda: kp.route_through("a1", ["h8"], safe=True), kp.InvalidInput, "position"),
        (lambda: kp.field([]), kp.InvalidInput, "no squares"),
        (lambda: kp.check([]), kp.InvalidInput, "no squares"),
        (lambda: kp.check([], start="a1", target="b3"), kp.InvalidInput, "one square"),
        (lambda: kp.meet("a1"), kp.InvalidInput, "list"),
        (lambda: kp.read_map("no/such.map"), kp.InvalidInput, "no/such.map"),
        (lambda: kp.Board.from_array([[".", "#"]]), kp.InvalidInput, "booleans"),
        (lambda: kp.Board.from_array([True]), kp.InvalidInput, "two dimensions"),
    ],
)
def test_errors_name_their_cause(ask, error, cause):
    with pytest.raises(error, match=cause):
        ask()


def test_a_route_is_a_lazy_sequence():
    route = kp.route("a1", "c5")
    assert (list(route), len(route), route.moves) == ([(1, 1), (2, 3), (3, 5)], 3, 2)
    assert (route[-1], route[1:], str(route)) == ((3, 5), [(2, 3), (3, 5)], "a1 b3 c5")
    assert next(iter(kp.route((0, 0), (10**18, 0), max_moves=10**18))) == (0, 0)
    none = kp.route("a1", "b2", kp.Board.sized(3, 3))
    assert (bool(none), list(none), none.moves) == (False, [], None)


def test_routes_and_counts_agree_and_counts_have_no_size_limit():
    assert (
        len({tuple(route) for route in kp.routes("a1", "h8")}) == kp.count_routes("a1", "h8") == 108
    )
    assert list(kp.routes("a1", "b2", kp.Board.sized(3, 3))) == []
    assert kp.count_routes((0, 0), (60_000, 0)) == math.comb(30_000, 15_000)


def test_meetings():
    meeting = kp.meet([(0, 0), (4, 2)])
    assert (meeting.turns, meeting.square, meeting.moves) == (1, (2, 1), 2)
    assert [list(route) for route in meeting.routes] == [[(0, 0), (2, 1)], [(4, 2), (2, 1)]]
    assert kp.meet(["a1", "h8", "a8", "h1"], minimize="moves").moves == 12
    assert kp.meet(np.array([[0, 0], [2, 1]]), wait=False) is None


def test_a_field_lines_up_with_its_mask():
    blocked = np.random.default_rng(1).random((20, 45)) < 0.2
    blocked[3, 7] = False
    board = kp.Board.from_array(np.asfortranarray(blocked))
    field = kp.field((7, 3), board)
    expected = [[kp.distance((7, 3), (x, y), board) for x in range(45)] for y in range(20)]
    array = np.asarray(field)
    del field
    assert array.tolist() == [[-1 if moves is None else moves for moves in row] for row in expected]
    assert (array[blocked] == -1).all()
    assert not array.flags.writeable


def test_a_field_far_from_its_source_is_exact():
    field = kp.field((0, 0), window=((10**18 - 1, 10**18), (0, 0)))
    assert np.array(field).tolist() == [[5 * 10**17 + 1, 5 * 10**17]]
    assert field.histogram() == {5 * 10**17: 1, 5 * 10**17 + 1: 1}
    assert (kp.field("a1").at("h8"), kp.field("a1").at((0, 0))) == (6, None)


def test_a_map_keeps_its_letters(tmp_path):
    (tmp_path / "level").write_text("K.#\n..H\n")
    board = kp.read_map(tmp_path / "level").with_blocked([(2, 2)])
    assert (kp.distance("K", "H", board), board.bounds) == (1, ((1, 3), (1, 2)))
    assert board.is_blocked("c2")


def test_results_draw_themselves():
    for result in [kp.route("a1", "h8"), kp.meet(["a1", "h8"]), kp.field("a1")]:
        labels = {
            text.text
            for text in ET.fromstring(result._repr_svg_()).iter("{http://www.w3.org/2000/svg}text")
        }
        assert {"a", "h", "3"} <= labels


def test_stops():
    assert kp.distance_through("a1", ["h8", "c5"]) == 10
    assert kp.itinerary("a1", ["h8", "c5"], order="any") == kp.Itinerary(6, [(3, 5), (8, 8)])
    assert kp.route_through("a1", ["h8", "d4"], order="nearest")[-1] == (4, 4)
    assert str(kp.route_through("a1", ["c5"], closed=True)) == "a1 b3 c5 b3 a1"
    assert (kp.count_through("a1", ["c5", "h8"]), kp.count_through("a1", ["h8"], mod=100)) == (
        14,
        8,
    )
    pawns = kp.Position.from_fen("8/8/4p3/3p4/8/2N5/8/8")
    assert kp.distance_through("c3", ["d5", "e6"], pawns, safe=True) is None
    route = kp.route_through("c3", ["d5", "e6"], pawns, safe=True, order="any")
    assert route.moves == 5
    assert kp.check(route, pawns, stops=["d5", "e6"], order="any", safe=True)
    with pytest.raises(kp.InvalidInput, match="horse"):
        kp.distance("c3", "d5", pawns.board_for("c3"), piece="xiangqi-horse")


def test_check():
    assert kp.check(["a1", "b3", "c5"]) == kp.Check("shortest", 2, 2, None, "")
    assert kp.check(kp.route("a1", "b2"))
    assert kp.check(None, kp.Board.sized(3, 3), start="a1", target="b2")
    assert not kp.check(None, start="a1", target="b2")
    assert str(kp.check(["a1"], target="c5")) == "illegal: the route ends on a1, not on c5"
    assert kp.check([(1, 1), (0, 3)], start="a1").fault == 1
    wasted = kp.check(["a1", "b3", "d2", "e4", "c5"])
    assert (wasted.verdict, wasted.moves, wasted.shortest, wasted.fault) == (
        "not shortest",
        4,
        2,
        2,
    )


def test_a_trace_has_the_fields_of_the_commands_json(knight):
    run = kp.trace((0, 0), (1, 1), dip=0)
    printed = json.loads(knight("trace 0,0 1,1 --dip 0 --json"))
    assert json.loads(json.dumps([vars(step) for step in run.steps])) == printed["steps"]
    assert (run.moves, run.shortest, run.step_count) == (4, 2, len(run.steps))
    assert len(kp.trace("a1", "h8", steps=3).steps) == 3
    assert kp.explain("a1", "b2") == knight("distance a1 b2 --explain")[2:-1]


def test_a_solver_agrees_with_the_functions():
    board = kp.Board.sized(8, 8).with_blocked(["b3", "d4"])
    solver = kp.Solver(board, piece="gnu")
    for target in ["h8", "b3", "a1"]:
        assert solver.distance("a1", target) == kp.distance("a1", target, board, piece="gnu")
        assert solver.route("a1", target).moves == solver.distance("a1", target)
        assert solver.reachable("a1", target) == (target != "b3")
        assert solver.count_routes("a1", target) == kp.count_routes(
            "a1", target, board, piece="gnu"
        )
    assert solver.meet(["a1", "h8"]).turns == kp.meet(["a1", "h8"], board, piece="gnu").turns
    assert kp.count_routes((0, 0), (600, 0), mod=2**64 - 1) == math.comb(300, 150) % (2**64 - 1)


def test_a_field_of_several_sources_is_the_least_of_their_own():
    sources = [(1, 1), (8, 8), (3, 6)]
    board = kp.Board.sized(8, 8)
    expected = np.min([kp.field(source, board) for source in sources], axis=0)
    for given in [sources, np.array(sources), iter(sources), ["a1", "h8", "c6"]]:
        assert (np.asarray(kp.field(given, board)) == expected).all()
    assert kp.histogram(sources[:2], board) == kp.field(sources[:2], board).histogram()
    assert kp.histogram(np.array([0, 0]), within=2) == {0: 1, 1: 8, 2: 32}


@pytest.mark.parametrize(
    "duplicate",
    [
        copy.copy,
        copy.deepcopy,
        lambda value: pickle.loads(pickle.dumps(value, 0)),
        lambda value: pickle.loads(pickle.dumps(value)),
    ],
)
def test_results_can_be_pickled_and_copied(duplicate):
    board = kp.Board.from_array(np.eye(6)[::-1])
    pawns = kp.Position.from_fen("8/8/4p3/3p4/8/2N5/8/8")
    for result in [
        kp.route("a1", "h8"),
        kp.route("a1", "b2", kp.Board.sized(3, 3)),
        kp.route_through("c3", ["d5", "e6"], pawns, order="any", safe=True),
        kp.meet([(0, 0), (5, 5)], board, piece="xiangqi-horse"),
        kp.meet(["a1", "h8", "c2"], minimize="moves", piece="gnu"),
        kp.field((0, 0), board),
        kp.field((0, 0), window=((10**18 - 1, 10**18), (0, 0))),
    ]:
        again = duplicate(result)
        assert (repr(again), again._repr_svg_()) == (repr(result), result._repr_svg_())
    assert duplicate(kp.field("a1")).at("h8") == 6
    assert duplicate(kp.meet([(0, 0), (10**18, 0)])).moves == 5 * 10**17
    lazy = kp.route_through((0, 0), [(10**17, 5)], closed=True, max_moves=10**18)
    assert (duplicate(lazy).moves, duplicate(lazy)[:9]) == (lazy.moves, lazy[:9])
    assert duplicate(kp.Solver(board, jumps=[(1, 0)])).distance((0, 0), (3, 0)) == 3
    for record in [kp.check(["a1", "b4"]), kp.trace("a1", "b3"), kp.itinerary("a1", ["b3"])]:
        assert duplicate(record) == record


def test_slices_of_a_route_match_those_of_a_list():
    route = kp.route("a1", "h8")
    ends = [None, -9, -2, 0, 3, 9]
    for part in [
        slice(start, stop, step) for start in ends for stop in ends for step in (1, 2, -1, -3)
    ]:
        assert route[part] == list(route)[part]


@pytest.mark.parametrize("work", [str, lambda route: route[-1], lambda route: route._repr_svg_()])
def test_the_time_limit_covers_later_work_on_a_result(work):
    route = kp.route((0, 0), (10**18, 0), max_moves=10**18, max_time=0.05)
    with pytest.raises(kp.LimitExceeded, match="max_time"):
        work(route)


def test_a_long_search_on_an_open_board_lets_other_threads_run():
    main = threading.main_thread().ident
    interrupter = threading.Timer(0.05, signal.pthread_kill, [main, signal.SIGINT])
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        interrupter.start()
        with pytest.raises(KeyboardInterrupt):
            kp.distance((0, 0), (12_000, 12_000), method="bfs")
    finally:
        interrupter.join()
        signal.signal(signal.SIGINT, previous)


def test_ctrl_c_stops_a_long_search():
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        # Left alone this would take hours.
        ends = np.arange(5000, 9000)
        with pytest.raises(KeyboardInterrupt):
            kp.distances(ends, 0, 0, ends, method="bfs")
    finally:
        signal.signal(signal.SIGALRM, previous)


def test_the_stubs_and_docstrings_cover_the_module(root):
    stubs = ast.parse((root / "python/knightpath/_core.pyi").read_text())
    declared = {node.name: node for node in stubs.body if hasattr(node, "name")}
    for name in set(kp.__all__) - {"__version__", "distances", *dir(kp._records)}:
        item = getattr(kp, name)
        assert item.__doc__
        if isinstance(declared[name], ast.FunctionDef):
            for argument in declared[name].args.args + declared[name].args.kwonlyargs:
                assert f"{argument.arg}: " in item.__doc__
        else:
            members = {node.name for node in declared[name].body if hasattr(node, "name")}
            assert (
                {member for member in vars(item) if member[0].islower()}
                <= members
                <= set(dir(item))
            )


def test_there_is_one_version_number(knight):
    assert (
        knight("--version").split()[1] == kp.__version__ == importlib.metadata.version("knightpath")
    )
