"""The commands that start threads. CI also runs these under ThreadSanitizer."""

import random
import sys

import pytest


def rows(count, side):
    dice = random.Random(1)
    return "".join(
        " ".join(str(dice.randint(1, side)) for _ in range(4)) + "\n" for _ in range(count)
    )


@pytest.mark.parametrize(
    ("flags", "count"),
    [
        ("", 60_000),
        ("--piece gnu --board 40", 600),
        ("--board 40 --block 9,9 --max-memory 64K", 3000),
        ("--board 40 --block 9,9 --ask path", 600),
    ],
)
def test_batch_gives_the_same_on_any_number_of_threads(knight, flags, count):
    (knight.folder / "rows").write_text(rows(count, 40))
    answers = knight(f"batch rows {flags} --threads 4")
    assert len(answers.splitlines()) == count
    assert answers == knight(f"batch rows {flags} --threads 1")


def test_a_program_is_graded_on_several_threads(knight):
    result = knight.shell(f"knight grade infinite --max 2 -- {sys.executable} -Sc 'print(1)'")
    assert (result.returncode, result.stdout.splitlines()[0]) == (1, "wrong answer")
