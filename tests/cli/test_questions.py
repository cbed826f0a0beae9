import json
import xml.etree.ElementTree as ET

import pytest

QUEEN = "--fen 7N/8/8/3q4/8/8/8/8"


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ("distance '(1, 1)' '[8,8]' --board 8", ["6"]),
        ("distance -2,1 0,0 --board -2..4,0..", ["1"]),
        ("distance a1 1,1 --board 8 --origin 0", ["4"]),
        ("distance a1 b2 --board infinite", ["2"]),
        ("distance a1 b2 --board 3", ["-1"]),
        (f"distance h8 e8 {QUEEN} --safe --origin 0", ["5"]),
        ("path a1 b3 --board 26x99", ["a1 b3"]),
        ("path a1 b3 --board 27", ["1,1 2,3"]),
        ("path 1,1 b3 --board 8", ["1,1 2,3"]),
        ("path 0,0 3,3 --all", ["0,0 1,2 3,3", "0,0 2,1 3,3"]),
        ("path 0,0 3,3 --all --limit 1 --block 1,2", ["0,0 2,1 3,3"]),
        ("path a1 b2 --board 3 --all", ["-1"]),
        ("path a1 b3 --format csv", ["1,1", "2,3"]),
        ("count 1,1 86,86 --board 86 --mod 2305843009213693951", ["757045515568784578"]),
        ("meet a1 b3 --routes", ["1", "b3", "a1 b3", "b3 b3"]),
        ("meet a1 b3 --no-wait", ["-1"]),
        ("field 0,0 --window 0..2,0..1 --format csv", ["3,2,1", "0,3,2"]),
        ("field a1 --within 1 --format csv", ["-1,1,-1", "-1,-1,1", "0,-1,-1"]),
        ("field 0,0 --within 2 --histogram", ["0 1", "1 8", "2 32"]),
        ("check a1-b3-c5", ["shortest"]),
        ("path 0,0 9,9 --json | knight check", ["shortest"]),
        ("--version", ["knight 1.0.0"]),
    ],
)
def test_text_answers(knight, arguments, lines):
    assert knight(arguments).splitlines() == lines


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("distance a1 b2 --board 3", {"from": [1, 1], "to": [2, 2], "moves": None}),
        ("path a1 b3", {"from": [1, 1], "to": [2, 3], "moves": 1, "route": [[1, 1], [2, 3]]}),
        ("count a1 h8", {"from": [1, 1], "to": [8, 8], "moves": 6, "count": "108"}),
        ("meet 0,0 4,2", {"turns": 1, "moves": 2, "square": [2, 1]}),
        ("meet 0,0 2,1 --no-wait --routes", dict.fromkeys(["turns", "moves", "square", "routes"])),
        ("check a1 b3", {"verdict": "shortest", "moves": 1, "shortest": 1, "fault": None}),
        (
            "field 1,1 --board 3x2",
            {
                "from": [1, 1],
                "window": {"x": [1, 3], "y": [1, 2]},
                "rows": [[None, None, 1], [0, None, None]],
            },
        ),
        (
            "field 1,1 --board 3x2 --histogram",
            {"from": [1, 1], "window": {"x": [1, 3], "y": [1, 2]}, "histogram": [[0, 1], [1, 1]]},
        ),
    ],
)
def test_json_answers(knight, arguments, expected):
    assert json.loads(knight(f"{arguments} --json")) == expected


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ("", 2, "Examples"),
        ("distanse a1 h8", 2, "distanse"),
        ("distance a1", 2, "FROM TO"),
        ("distance a1 h8 --bord 8", 2, "--bord"),
        ("distance 0,0 7,7 --board 8", 2, "--origin 0"),
        ("distance a1 3,4", 2, "--board"),
        ("distance a1 j9", 2, "j9"),
        ("distance a1 h8 --block i1", 2, "blocked square i1"),
        ("distance a1 h8 --board 8 --board 9", 2, "twice"),
        ("distance a1 h8 --safe", 2, "--fen"),
        ("distance a1 h8 --method dfs", 2, "auto, bfs"),
        ("distance a1 h8 -o x.png", 2, "png"),
        ("distance a1 h8 >/dev/full", 2, "cannot write"),
        ("distance $'\\e[2J' h8", 2, "\\x1B"),
        ("path a1 h8 --limit 3", 2, "--all"),
        ("count a1 h8 --mod 0", 2, "--mod"),
        (f"meet a1 h8 {QUEEN}", 2, "--fen"),
        ("meet", 2, "no squares"),
        ("field 0,0", 2, "--within"),
        ("trace a1 h8 --dip 1", 2, "infinite"),
        ("distance 0,0 3000,3000 --method bfs --max-memory 1M", 3, "--max-memory"),
        ("path 0,0 40,20 --max-moves 19", 3, "--max-moves"),
        ("meet 0,0 40,20 --routes --max-moves 9", 3, "--max-moves"),
    ],
)
def test_refusals_name_their_cause_and_print_no_answer(knight, arguments, code, cause):
    result = knight.shell(f"knight {arguments}")
    assert (result.returncode, result.stdout) == (code, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("route", "verdict"),
    [
        ("a1 b3 c4", "illegal: move 2, b3 to c4, is not a knight move"),
        ("a1 b3 c5 --block b3", "illegal: move 1, a1 to b3, lands on a blocked square"),
        ("a1 b3 --block a1", "illegal: the start, a1, is blocked"),
        (
            "a1 b3 d2 e4 c5",
            "not shortest: move 2, b3 to d2, leaves no shortest route (4 moves instead of 2); "
            "b3 to c5 is better",
        ),
        ("a1 b3 a1", "not shortest: move 1, a1 to b3, leaves the target (2 moves instead of 0)"),
    ],
)
def test_check_names_the_move_at_fault(knight, route, verdict):
    result = knight.shell(f"knight check {route}")
    assert (result.returncode, result.stdout) == (1, verdict + "\n")


def test_a_map_counts_from_the_top_left_and_chess_names_from_the_bottom(knight):
    (knight.folder / "level").write_text("K..#\n..H.\n....\n")
    assert knight("path K H --map level") == "1,1 3,2\n"
    assert knight("path a3 H --map level") == "a3 c2\n"
    assert knight("path 0,0 1,2 --map level --row-col --origin 0") == "0,0 1,2\n"
    assert json.loads(knight("distance K H --map level --row-col --json"))["to"] == [2, 3]
    assert knight("field K --map level --within 1 --format csv") == "0,-1,-1\n-1,-1,1\n-1,1,-1\n"


def test_a_total_past_64_bits_is_a_limit_only_when_it_is_the_answer(knight):
    crowd = "\n".join(f"{sign * 10**18} {row}" for sign in (-1, 1) for row in range(20))
    assert json.loads(knight("meet --json", crowd))["moves"] >= 2 * 10**19
    assert knight.shell("knight meet --minimize moves", crowd).returncode == 3


def test_trace_shows_the_fold_and_owns_up_to_a_wrong_answer(knight):
    assert "folds from -2,1 to 2,1" in knight("trace 0,0 -2,1")
    result = knight.shell("knight trace 0,0 1,1 --dip 0 --json")
    assert json.loads(result.stdout)["moves"] == 4
    assert "true answer is 2" in result.stderr


@pytest.mark.parametrize(
    "question", [f"path h8 e8 {QUEEN} --safe", "meet a1 h8 a8", "field a1", "path a1 b2 --board 3"]
)
def test_the_extension_picks_the_picture_format(knight, question):
    assert knight(f"{question} -o p.svg") + knight(f"{question} -o p.PNG") == ""
    assert {"a", "c", "3"} <= {
        text.text
        for text in ET.parse(knight.folder / "p.svg").iter("{http://www.w3.org/2000/svg}text")
    }
    assert (knight.folder / "p.PNG").read_bytes().startswith(b"\x89PNG")
