"""Seeded random questions get the same answers through C, JavaScript and the command."""

import ctypes
import json
import random
from ctypes import byref, c_int64, c_size_t, c_uint64
from pathlib import Path

import pytest

PIECES = ["knight", "knight", "zebra", "1,3", "wazir", "gnu", "xiangqi-horse"]
QUESTIONS = 25

JAVASCRIPT = """
import { readFileSync } from "node:fs";
import * as kp from "knightpath";
const { board: given, piece, pairs } = JSON.parse(readFileSync(0, "utf8"));
const big = (ends) => ends.map((end) => end && BigInt(end));
const board = given.mask ? kp.Board.fromArray(given.mask) : new kp.Board(...given.ranges.map(big));
const options = { board, piece };
for (const pair of pairs) {
  const [from, to] = pair.map(big);
  const route = kp.route(from, to, options)?.join(" ") ?? -1;
  const answers = [kp.distance(from, to, options) ?? -1, route, kp.countRoutes(from, to, options)];
  console.log([...answers, kp.meet([from, to], options)?.turns ?? -1].join(";"));
}
"""


class Square(ctypes.Structure):
    _fields_ = (("x", c_int64), ("y", c_int64))


def random_case(seed):
    """A map, a small open board, or the far corner of a huge one."""
    dice = random.Random(seed)
    width, height = dice.randint(1, 30), dice.randint(3, 30)
    first = 10**18 - 30 if seed % 3 == 2 else 0
    if seed % 3 == 0:
        board = {"mask": [[int(dice.random() < 0.2) for _ in range(width)] for _ in range(height)]}
    else:
        board = {"ranges": [["0", str(first + side - 1)] for side in (width, height)]}

    def square():
        return [str(first + dice.randrange(side)) for side in (width, height)]

    pairs = [[square(), square()] for _ in range(QUESTIONS)]
    return {"board": board, "piece": PIECES[seed % len(PIECES)], "pairs": pairs}


def ranges_of(board):
    return ",".join("..".join(ends) for ends in board["ranges"])


def by_command(knight, board, piece, pairs):
    if "mask" in board:
        (knight.folder / "map.txt").write_text(json.dumps(board["mask"]))
        where = "--map map.txt --walls 1 --origin 0"
    else:
        where = f"--board {ranges_of(board)}"
    rows = "".join(f"{' '.join(start + target)}\n" for start, target in pairs)
    columns = [
        knight(f"batch {where} --piece {piece} --ask {question}", rows).splitlines()
        for question in ("distance", "path", "count", "meet")
    ]
    return [";".join(answers) for answers in zip(*columns, strict=True)]


def by_c(library, board, piece, pairs):
    def call(name, *arguments):
        assert getattr(library, name)(*arguments) == 0, name

    solver = ctypes.c_void_p()
    if mask := board.get("mask"):
        size = c_int64(len(mask[0])), c_int64(len(mask))
        call(
            "kp_solver_from_mask", *size, b"".join(map(bytes, mask)), piece.encode(), byref(solver)
        )
    else:
        call("kp_solver_new", ranges_of(board).encode(), piece.encode(), byref(solver))
    room, size, moves = c_size_t(1000), c_size_t(), c_int64()
    squares, digits, meeting = (Square * 1000)(), (ctypes.c_char * 1000)(), (c_int64 * 4)()
    for pair in pairs:
        ends = (Square * 2)(*(Square(int(x), int(y)) for x, y in pair))
        call("kp_distance", solver, *ends, byref(moves))
        call("kp_count_routes", solver, *ends, c_uint64(0), digits, room, byref(size))
        call("kp_meet", solver, ends, c_size_t(2), 0, meeting)
        call("kp_route", solver, *ends, squares, room, byref(size))
        route = " ".join(f"{square.x},{square.y}" for square in squares[: size.value]) or -1
        yield f"{moves.value};{route};{digits.value.decode()};{meeting[0]}"
    library.kp_solver_free(solver)


@pytest.mark.javascript
@pytest.mark.parametrize("seed", range(21))
def test_the_three_agree(seed, knight):
    case = random_case(seed)
    library = ctypes.CDLL(str(Path(knight.path).parent / "c/libknightpath_c.so"))
    javascript = knight.node(JAVASCRIPT, json.dumps(case)).splitlines()
    command, c = list(by_command(knight, **case)), list(by_c(library, **case))
    assert len(command) == QUESTIONS
    assert c == command
    assert javascript == command
