"""The library's knight formula as Z3 terms, made by running its C++ on symbolic integers."""

import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import z3

ROOT = Path(__file__).resolve().parent.parent
HEADER = Path("knightpath/detail/knight_formula.hpp")
SOURCE = (ROOT / "include" / HEADER).read_text()

# A question: the board, the target, and how far the start is from the target.
min_x, max_x, min_y, max_y, to_x, to_y, dx, dy = z3.Ints("min_x max_x min_y max_y to_x to_y dx dy")
from_x, from_y = to_x + dx, to_y + dy


@dataclass(frozen=True)
class Answer:
    """What one function gives for the question."""

    has_route: z3.BoolRef
    value: z3.ArithRef
    fits_64_bits: z3.BoolRef

    def where(self, *changes: tuple[z3.ArithRef, z3.ArithRef]) -> "Answer":
        """The answer to the question with these unknowns replaced."""
        parts = (self.has_route, self.value, self.fits_64_bits)
        return Answer(*(z3.substitute(part, *changes) for part in parts))


class Formula:
    """The functions and constants of the header, or of another text in its place."""

    def __init__(self, source: str = SOURCE) -> None:
        self._definitions = _run_symbolically(source)
        self.max_coordinate = self._term("max_coordinate")
        self.far_edge = self._term("far_edge")
        self.edge_reach = self._term("edge_reach")
        self.lower_bound = self._answer("lower_bound")
        self.on_plane = self._answer("on_plane")
        self.in_box = self._answer("in_box")

    def _term(self, name: str) -> z3.ExprRef:
        # Z3's parser hands back only assertions, so the term goes into one.
        (assertion,) = z3.parse_smt2_string(f"{self._definitions}(assert (= {name} {name}))")
        return z3.substitute(
            assertion.arg(0), (z3.Int("from_x"), from_x), (z3.Int("from_y"), from_y)
        )

    def _answer(self, name: str) -> Answer:
        value = self._term(f"{name}.value")
        return Answer(value != self._term("no_route"), value, self._term(f"{name}.fits_64_bits"))


def _run_symbolically(source: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        header, program = Path(folder, HEADER), Path(folder, "print_formula")
        header.parent.mkdir(parents=True)
        header.write_text(source)
        compiler = [os.environ.get("CXX", "c++"), "-std=c++20", f"-I{folder}", "-Iinclude"]
        subprocess.run([*compiler, "proof/print_formula.cpp", "-o", program], cwd=ROOT, check=True)
        return subprocess.run([program], check=True, stdout=subprocess.PIPE, text=True).stdout
