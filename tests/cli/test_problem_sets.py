"""`knight tests`: its lines, folders and packages, and the wrappers that the manual gives."""

import json
import re
import shlex
import sys

import pytest


def succeed(knight, line):
    result = knight.shell(line)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.parametrize(("problem", "ask"), [("bounded", "distance"), ("meet", "meet")])
def test_lines_json_and_files_hold_the_same_cases(knight, problem, ask):
    options = f"tests {problem} --random 5 --seed 3"
    lines = knight(options)
    cases = [json.loads(line) for line in knight(f"{options} --json").splitlines()]
    assert [case["input"] for case in cases] == lines.splitlines()
    answers = knight(f"batch --ask {ask} --method bfs", lines)
    assert [case["answer"] for case in cases] == [int(word) for word in answers.split()]
    knight(f"{options} -o a/b")
    assert succeed(knight, "cat a/b/*.in") == lines
    assert succeed(knight, "cat a/b/*.ans") == answers
    assert (knight.folder / f"a/b/001-{cases[0]['name']}.in").exists()


def test_the_manual_gives_a_reason_for_every_name(knight, root):
    manual = (root / "docs/grading.md").read_text()
    for problem in ("bounded", "infinite", "meet"):
        for line in knight(f"tests {problem} --json").splitlines():
            assert f"`{json.loads(line)['name'].rsplit('-', 1)[0]}`" in manual


def test_a_folder_is_never_overwritten_or_mixed(knight):
    knight("tests meet --max 1 -o cases")
    knight("tests meet --max 1 -o cases")
    assert "another set" in knight.shell("knight tests meet --moves 1 -o cases").stderr
    edited = next((knight.folder / "cases").glob("*.ans"))
    edited.write_text("mine")
    result = knight.shell("knight tests meet --max 1 -o cases")
    assert (result.returncode, edited.read_text()) == (2, "mine")
    assert f"{edited.name} is already there" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("infinite --moves 1 --random 9", "only 8 questions"),
        ("bounded --max 8 --moves 7", "no question"),
        ("meet --moves -1", "no question"),
        ("meet --max 0", "--max"),
        ("meet --package kattis", "needs --output"),
        ("meet --package polygon -o p", "not one of kattis"),
        ("meet -o /dev/null/cases", "cannot write"),
    ],
)
def test_bad_input(knight, arguments, message):
    result = knight.shell(f"knight tests {arguments}")
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize("options", ["bounded --ask path --moves 3 --random 8", "infinite --max 2"])
def test_verifyproblem_passes_the_package(knight, options):
    """It is slow for each case, so these sets are small. The next test takes whole ones."""
    knight(f"tests {options} --package kattis -o knight")
    report = succeed(
        knight,
        f"{shlex.quote(sys.executable)} -m problemtools.verifyproblem knight"
        " -p config data validators submissions",
    )
    assert "solution.cpp (C++) OK" in report
    assert " 0 errors" in report


@pytest.mark.parametrize(
    "options", ["bounded --ask path --max 9 --random 300", "meet --max 1000000000000000000"]
)
def test_the_packaged_programs_pass_every_case(knight, options):
    knight(f"tests {options} --package kattis -o p")
    succeed(knight, "c++ p/submissions/accepted/*.cpp -o solution")
    succeed(knight, "c++ p/input_validators/*.cpp -o validator")
    assert knight(f"grade {options} -- ./solution").startswith("accepted")
    codes = succeed(knight, "for f in p/data/*/*.in; do ./validator <$f; echo $?; done")
    assert set(codes.split()) == {"42"}
    for bad in [
        "3 3 1 1 4 1\n",
        "10 3 1 1 1 1\n",
        f"{10**18 + 1} 1 1 1\n",
        "1 1 1 1",
        "+1 1 1 1\n",
    ]:
        assert knight.shell("./validator", bad).returncode == 43


def test_the_checker_speaks_both_conventions(knight):
    knight("tests bounded --ask path --moves 1 --package kattis -o p")
    succeed(knight, "c++ p/output_validators/checker.cpp -o checker && mkdir feedback")
    for question, fewest, output, code in [
        ("4 4 1 1 4 4", 2, "2 1 1 2 3 4 4", 0),
        ("4 4 1 1 4 4", 2, "2\r\n1 1\r\n3 2\r\n4 4\r\n", 0),
        ("4 4 1 1 4 4", 2, "2 1 1 2 2 4 4", 1),
        ("4 4 1 1 4 4", 2, "2 1 1 2 3 4 2", 1),
        ("4 4 1 1 4 4", 2, "2 4 4 2 3 1 1", 1),
        ("4 4 1 1 4 4", 2, "-1", 1),
        ("4 4 1 1 4 4", 2, "2 1 1 2 3", 2),
        ("4 4 1 1 4 4", 2, "2 1 1 2 3 4 4 4", 2),
        ("4 4 1 1 2 2", 4, "4 1 1 3 0 1 1 3 0 2 2", 1),
        ("2 2 1 1 2 2", -1, "-1", 0),
        ("1 1", 2, "2 0 0 -1 2 1 1", 0),
        ("1 1", 2, "2 0 0 -9223372036854775808 2 1 1", 1),
        ("1 1", 2, "two", 2),
    ]:
        for name, text in [("in", question), ("ans", f"{fewest}"), ("out", output)]:
            (knight.folder / name).write_text(text)
        assert knight.shell("./checker in out ans").returncode == code, output
        assert knight.shell("./checker in ans feedback <out").returncode == (43 if code else 42)
    assert "integer" in (knight.folder / "feedback/judgemessage.txt").read_text()


@pytest.mark.parametrize(
    ("language", "wrapper", "solution", "body", "build", "command"),
    [
        (
            "python",
            "main.py",
            "solution.py",
            "def min_moves(x, y): return (x * x + y * y) // 5",
            "true",
            f"{shlex.quote(sys.executable)} main.py",
        ),
        (
            "js",
            "main.js",
            "solution.js",
            "function minMoves(x, y) { return (x * x + y * y) / 5; }",
            "true",
            "node main.js",
        ),
        (
            "java",
            "Main.java",
            "Solution.java",
            "class Solution { int minMoves(int x, int y) { return (x * x + y * y) / 5; } }",
            "javac Main.java Solution.java",
            "java Main",
        ),
        (
            "c++",
            "main.cpp",
            "solution.cpp",
            "int min_moves(int x, int y) { return (x * x + y * y) / 5; }",
            "c++ main.cpp -o main",
            "./main",
        ),
    ],
    ids=["python", "js", "java", "c++"],
)
def test_the_manuals_wrappers(knight, root, language, wrapper, solution, body, build, command):
    """Each solution is right for one jump, and only if both numbers reach it."""
    manual = (root / "docs/grading.md").read_text()
    [source] = re.findall(rf"^```{re.escape(language)}\n(.*?)^```", manual, re.M | re.S)
    (knight.folder / wrapper).write_text(source)
    (knight.folder / solution).write_text(body)
    succeed(knight, build)
    report = knight(f"grade infinite --moves 1 --random 4 --max-time 60 -- {command}")
    assert report.startswith("accepted")
