"""`knight trace` as a page for a class."""

import json
import re

import pytest

FORMATS = ["txt", "md", "tex"]


def written(knight, arguments, extension):
    knight(f"trace {arguments} -o t.{extension}")
    return (knight.folder / f"t.{extension}").read_text().replace("$-$", "-")


@pytest.mark.parametrize("extension", FORMATS)
def test_every_format_holds_the_same_squares(knight, extension):
    arguments = "-5,5 -9,2 --block -7,4 --steps 30"
    squares = re.compile(r"-?\d+,-?\d+")
    page = written(knight, arguments, extension)
    assert sorted(squares.findall(page)) == sorted(squares.findall(knight(f"trace {arguments}")))
    assert "blocked:" in page


@pytest.mark.parametrize("arguments", ["a1 h8", "-500,-500 -490,-493 --board -600..0,-600..0"])
def test_markdown_is_a_table_within_80_columns(knight, arguments):
    lines = written(knight, arguments, "md").splitlines()
    table = [line for line in lines if line.startswith("|")]
    assert re.fullmatch(r"\| -+ \| -+: \| -+ \| -+ \|", table[1])
    assert {line.count("|") for line in table} == {5}
    assert max(map(len, lines)) <= 80


def test_latex_is_a_whole_document_with_a_row_for_each_step(knight):
    page = written(knight, "0,0 2,1", "tex")
    assert page.startswith("\\documentclass")
    assert page.endswith("\\end{document}\n")
    rows = page.split("\\endhead")[1].split("\\\\")[:-1]
    assert [row.count("&") for row in rows] == [3, 3, 3]


@pytest.mark.parametrize("extension", [*FORMATS, "json", "html"])
def test_the_file_owns_up_to_a_wrong_answer(knight, extension):
    assert "The true answer is 2" in written(knight, "0,0 1,1 --dip 0", extension)


def test_a_folded_trace_ends_with_the_route_as_typed(knight):
    route = knight("trace 5,5 8,3").splitlines()[-1].split(": ")[1]
    assert re.fullmatch("5,5 .* 8,3", route)
    assert knight(f"check {route}") == "shortest\n"


def test_steps_shorten_the_table_but_not_the_search(knight):
    whole = json.loads(knight("trace a1 h8 --json"))
    short = json.loads(knight("trace a1 h8 --json --steps 2"))
    assert short == whole | {"steps": whole["steps"][:2], "step_count": len(whole["steps"])}
    assert "Steps shown: 0 of 64\nMoves: 6\n" in knight("trace a1 h8 --steps 0")
    assert "queue ran out" in knight("trace a1 b2 --board 3 --steps 0")
    assert knight.shell("knight trace a1 h8 --steps 2 -o t.html").returncode == 2


def test_other_pieces_get_their_own_dip_and_are_not_reflected_unless_symmetric(knight):
    assert "A dip of 5 is" in knight("trace 0,0 1,1 --dip 0 --piece zebra+zebra --steps 0")
    page = knight("trace 5,5 3,6 --jumps '-2,1 1,2'")
    assert "folds" not in page
    assert page.endswith("Route: 0,0 -2,1\nRoute, unfolded: 5,5 3,6\n")
