"""Has Z3 prove every claim. Exits with 1 at the first that is false or that Z3 cannot decide."""

import sys
from collections.abc import Iterable

import z3
from claims import Claim, claims_about

from formula import Formula, from_x, from_y, max_x, max_y, min_x, min_y, to_x, to_y

# Z3 counts its own steps, so the limit does not depend on the machine's speed.
STEP_LIMIT = 100_000_000


class NotProvedError(Exception):
    pass


def example_of(condition: z3.BoolRef, step_limit: int) -> z3.ModelRef | None:
    """Integers for which the condition holds, or None if Z3 proves that there are none."""
    solver = z3.SimpleSolver()
    solver.set(rlimit=step_limit)
    solver.add(condition)
    verdict = solver.check()
    if verdict == z3.unknown:
        raise NotProvedError(f"unknown: Z3 gave up ({solver.reason_unknown()})")
    return solver.model() if verdict == z3.sat else None


def describe(example: z3.ModelRef, formula: Formula) -> str:
    def at(term: z3.ExprRef) -> z3.ExprRef:
        return example.eval(term, model_completion=True)

    answer = at(formula.in_box.value) if at(formula.in_box.has_route) else "no route"
    return (
        f"on x {at(min_x)}..{at(max_x)}, y {at(min_y)}..{at(max_y)}, "
        f"from {at(from_x)},{at(from_y)} to {at(to_x)},{at(to_y)}, the formula gives {answer}"
    )


def prove(claim: Claim, formula: Formula, step_limit: int = STEP_LIMIT) -> None:
    if example_of(claim.premise, step_limit) is None:
        raise NotProvedError("the premise never holds, so the claim says nothing")
    if example_of(z3.Not(z3.Or(*claim.cases)), step_limit) is not None:
        raise NotProvedError("the cases leave something out")
    for case in claim.cases:
        example = example_of(z3.And(case, claim.premise, z3.Not(claim.conclusion)), step_limit)
        if example is not None:
            raise NotProvedError(f"counterexample: {describe(example, formula)}")


def prove_all(claims: Iterable[Claim], formula: Formula) -> None:
    for claim in claims:
        try:
            prove(claim, formula)
        except NotProvedError as error:
            raise NotProvedError(f"NOT PROVED: {claim.text}\n{error}") from None
        print(f"proved: {claim.text}", flush=True)


if __name__ == "__main__":
    try:
        library = Formula()
        prove_all(claims_about(library), library)
    except NotProvedError as failure:
        sys.exit(str(failure))
