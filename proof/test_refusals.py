"""The proof must fail when it should."""

import pytest
import z3
from claims import Claim, claims_about
from prove import NotProvedError, prove, prove_all

from formula import SOURCE, Formula, dx

# The right code, a mistake in its place, and words from the claim that must then fail.
MISTAKES = [
    ("quotient(dx + dy + 2, 3)", "quotient((dx + dy + 2) * 2, 6)", "overflows"),
    ("dx + dy == 1 ||", "dx + dy == 1 || (dx == 987654321 && dy == 5) ||", "infinite board"),
    ("if (x.gap() + y.gap() == 0) return 0;", "", "0 at the target"),
    (" || (x.to_edge() && y.to_edge())", "", "some move"),
    ("along.gap() == 3 && along.length() == 4", "false", "some move"),
    ("along.length() == 4 && !along.from_edge()", "false", "some move"),
    ("if (is_cut_off(x, y))", "if (false)", "some move"),
    ("across.length() == 1 ||", "across.length() == 1 || along.gap() > 1000 ||", "one before"),
]


@pytest.mark.parametrize(("right", "wrong", "claim"), MISTAKES)
def test_a_wrong_formula_gets_a_counterexample(right: str, wrong: str, claim: str) -> None:
    assert SOURCE.count(right) == 1
    formula = Formula(SOURCE.replace(right, wrong))
    with pytest.raises(NotProvedError, match=f"{claim}.*\ncounterexample: on x "):
        prove_all((each for each in claims_about(formula) if claim in each.text), formula)


@pytest.fixture(scope="module")
def formula() -> Formula:
    return Formula()


def test_unknown_is_a_failure(formula: Formula) -> None:
    with pytest.raises(NotProvedError, match="unknown"):
        prove(next(claims_about(formula)), formula, step_limit=1)


def test_a_premise_must_be_possible(formula: Formula) -> None:
    with pytest.raises(NotProvedError, match="never holds"):
        prove(Claim("", dx < dx, z3.BoolVal(False)), formula)


def test_cases_must_cover_everything(formula: Formula) -> None:
    with pytest.raises(NotProvedError, match="leave something out"):
        prove(Claim("", z3.BoolVal(True), dx != 0, [dx < 0, dx > 0]), formula)
