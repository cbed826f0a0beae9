"""What is proved about the formula. docs/proof.md says why these claims are enough."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from z3 import Abs, And, ArithRef, BoolRef, BoolVal, FreshInt, If, Implies, Not, Or

from formula import Formula, dx, dy, from_x, from_y, max_x, max_y, min_x, min_y, to_x, to_y

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
SIDES = [min_x, max_x, min_y, max_y]
COORDINATES = [from_x, from_y, to_x, to_y]


@dataclass(frozen=True)
class Claim:
    """For all integers, if the premise holds then so does the conclusion."""

    text: str
    premise: BoolRef
    conclusion: BoolRef
    # Z3 takes these one at a time, and also proves that they leave nothing out.
    cases: Sequence[BoolRef] = (BoolVal(True),)


def on_board(x: ArithRef, y: ArithRef) -> BoolRef:
    return And(min_x <= x, x <= max_x, min_y <= y, y <= max_y)


def within(limit: ArithRef, values: Sequence[ArithRef]) -> BoolRef:
    return And([Abs(value) <= limit for value in values])


BOTH_ON_BOARD = And(on_board(from_x, from_y), on_board(to_x, to_y))


def offset_cases() -> list[BoolRef]:
    """Each near offset, then the sectors in which the lower bound has one form."""
    near = range(-5, 6)
    cases = [And(dx == x, dy == y) for x, y in product(near, near)]
    for x, y in product((dx, -dx), (dy, -dy)):
        for longer, shorter in ((x, y), (y, x)):
            octant = And(longer > max(near), longer >= shorter, shorter >= 0)
            flat = And(octant, longer >= 2 * shorter)
            cases += [And(flat, part) for part in (shorter == 0, shorter == 1, shorter > 1)]
            cases.append(And(octant, Not(flat)))
    return cases


def distance_claims(formula: Formula) -> Iterator[Claim]:
    """Only the true distance has these three properties. The rectangle is of any size."""
    here = formula.in_box
    at_target = And(dx == 0, dy == 0)
    yield Claim(
        "the answer is 0 at the target, and elsewhere positive or no route",
        BOTH_ON_BOARD,
        If(
            at_target, And(here.has_route, here.value == 0), Implies(here.has_route, here.value > 0)
        ),
    )

    after = {(x, y): here.where((dx, dx + x), (dy, dy + y)) for x, y in JUMPS}
    has_route_after = {
        (x, y): And(on_board(from_x + x, from_y + y), after[x, y].has_route) for x, y in JUMPS
    }
    yield Claim(
        "some move lowers a positive answer by 1",
        And(BOTH_ON_BOARD, here.has_route, Not(at_target)),
        Or([And(has_route_after[jump], after[jump].value == here.value - 1) for jump in JUMPS]),
        offset_cases(),
    )
    for jump in JUMPS:
        yield Claim(
            f"if there is a route after the move {jump}, there is one before, at most 1 longer",
            And(BOTH_ON_BOARD, has_route_after[jump]),
            And(here.has_route, here.value <= after[jump].value + 1),
        )


def absent_side_claims(formula: Formula) -> Iterator[Claim]:
    legal = And(BOTH_ON_BOARD, within(formula.max_coordinate, COORDINATES))
    stand_ins = [-formula.far_edge, formula.far_edge] * 2
    moved = [FreshInt("moved") for _ in SIDES]
    only_outward = [
        Or(new == side, And(side == far, outward * new >= formula.far_edge))
        for side, new, far, outward in zip(SIDES, moved, stand_ins, (-1, 1, -1, 1), strict=True)
    ]
    yield Claim(
        "moving the stand-ins for absent sides further out changes no answer",
        And(legal, *only_outward),
        formula.in_box.value == formula.in_box.where(*zip(SIDES, moved, strict=True)).value,
    )
    yield Claim(
        "the infinite board's formula is that of a rectangle with no sides",
        And(legal, *(side == far for side, far in zip(SIDES, stand_ins, strict=True))),
        formula.in_box.value == formula.on_plane.value,
    )


def lower_bound_claims(formula: Formula) -> Iterator[Claim]:
    """What the vector code and the meetings rely on."""
    answer, bound = formula.in_box.value, formula.lower_bound.value
    width, height = max_x - min_x + 1, max_y - min_y + 1
    roomy = And(BOTH_ON_BOARD, width >= 3, height >= 3)
    yield Claim(
        "from 3x3 up, the lower bound is exact beyond the reach of the edges",
        And(roomy, Not(within(formula.edge_reach, [dx, dy]))),
        answer == bound,
    )
    yield Claim(
        "from 3x4 up, the answer is the lower bound, or else is above it and at most 5",
        And(roomy, width + height >= 7),
        Or(answer == bound, And(bound < answer, answer <= 5)),
    )


def overflow_claim(formula: Formula) -> Claim:
    # A route between legal squares may step a little past the limit; twice it is ample.
    squares = within(2 * formula.max_coordinate, COORDINATES)
    answers = (formula.lower_bound, formula.on_plane, formula.in_box)
    return Claim(
        "nothing overflows 64 bits, and nothing negative is divided",
        And(BOTH_ON_BOARD, squares, within(formula.far_edge, SIDES)),
        And([answer.fits_64_bits for answer in answers]),
    )


def claims_about(formula: Formula) -> Iterator[Claim]:
    yield overflow_claim(formula)
    yield from absent_side_claims(formula)
    yield from distance_claims(formula)
    yield from lower_bound_claims(formula)
