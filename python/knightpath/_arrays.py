"""NumPy in and out, with no value ever rounded or wrapped."""

from __future__ import annotations

import numbers
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from ._core import Board, InvalidInput, LimitExceeded, Solver, _fill_distances

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import ArrayLike, DTypeLike, NDArray
    from typing_extensions import Unpack

    from ._core import _Options

_LIMIT = 10**18
_NARROW_LIMIT = 10**9


def _as_array(values: ArrayLike, name: str) -> NDArray[Any]:
    if np.ma.is_masked(values):
        raise InvalidInput(f"{name} has masked values")
    try:
        return np.asarray(values)
    except ValueError as error:
        raise InvalidInput(f"{name} is not an array: {error}") from None


def _as_integers(values: ArrayLike, name: str) -> NDArray[Any]:
    array = _as_array(values, name)
    if array.dtype.kind == "O":
        if any(
            isinstance(value, numbers.Integral) and abs(int(value)) > _LIMIT for value in array.flat
        ):
            raise InvalidInput(f"{name} has a value beyond the limit of 10^18")
        array = _as_array(array.tolist(), name)
    if array.dtype.kind == "f":
        if not (np.isfinite(array) & (array == np.trunc(array))).all():
            raise InvalidInput(f"{name} has a value that is not a whole number")
        # From here on a float of this type may be another integer, already rounded.
        bits = min(np.finfo(array.dtype).nmant + 1, 53)
        if float(np.abs(array).max(initial=0)) >= 2**bits:
            raise InvalidInput(
                f"{name} has a float past 2^{bits}, which may be rounded; use integers up to 10^18"
            )
        return array.astype(np.int64)
    if array.dtype.kind not in "iu":
        raise InvalidInput(f"{name} must hold whole numbers, not {array.dtype}")
    if not np.can_cast(array.dtype, np.int64) and int(array.max(initial=0)) > _LIMIT:
        raise InvalidInput(f"{name} has a value beyond the limit of 10^18")
    return array


def _is_narrow(array: NDArray[Any]) -> bool:
    return np.can_cast(array.dtype, np.int32) or (
        array.ndim == 0 and abs(int(array)) <= _NARROW_LIMIT
    )


def _as_columns(*columns: ArrayLike) -> list[NDArray[Any]]:
    names = ("from_x", "from_y", "to_x", "to_y")
    return [_as_integers(values, name) for name, values in zip(names, columns, strict=True)]


def _filled(
    arrays: list[NDArray[Any]], dtype: type[np.signedinteger[Any]], fill: Callable[..., None]
) -> NDArray[np.signedinteger[Any]]:
    """Broadcasts the arrays, and hands them to `fill` as flat columns with one for the answers."""
    try:
        shape = np.broadcast(*arrays).shape
    except ValueError as error:
        raise InvalidInput(str(error)) from None
    is_fortran = all(array.flags.f_contiguous for array in arrays)
    order: Literal["C", "F"] = (
        "F" if is_fortran and any(not array.flags.c_contiguous for array in arrays) else "C"
    )
    whole = (array if array.shape == shape else np.broadcast_to(array, shape) for array in arrays)
    columns = [np.require(array, dtype, [order, "A"]).ravel(order) for array in whole]
    out = np.empty(shape, dtype, order)
    fill(*columns, out.ravel(order))
    return out


def distances(
    from_x: ArrayLike,
    from_y: ArrayLike,
    to_x: ArrayLike,
    to_y: ArrayLike,
    board: Board | None = None,
    **options: Unpack[_Options],
) -> NDArray[np.signedinteger[Any]]:
    """The fewest moves for many pairs at once, with -1 for no route.

    The four arguments broadcast together. Contiguous arrays that are all int32 or all int64 are
    not copied. The result is int32 if the arrays are and 32 bits will do, and otherwise int64.
    """
    arrays = _as_columns(from_x, from_y, to_x, to_y)

    def fill(*columns: NDArray[Any]) -> None:
        x1, y1, x2, y2, out = columns
        _fill_distances(x1, y1, x2, y2, out, board, **options)

    if all(map(_is_narrow, arrays)) and any(array.dtype.itemsize <= 4 for array in arrays):
        # A second try can help only if 32 bits were the trouble, and never with a set limit.
        try:
            return _filled(arrays, np.int32, fill)
        except InvalidInput:
            pass
        except LimitExceeded as error:
            if error.limit != "size":
                raise
    return _filled(arrays, np.int64, fill)


def solver_distances(solver: Solver, *columns: ArrayLike) -> NDArray[np.signedinteger[Any]]:
    """For Solver.distances."""
    return _filled(_as_columns(*columns), np.int64, solver._fill_distances)


def as_mask(blocked: ArrayLike) -> NDArray[np.bool_]:
    """For Board.from_array."""
    array = _as_array(blocked, "the mask")
    if array.ndim != 2:
        raise InvalidInput(f"the mask must have two dimensions, not {array.ndim}")
    if array.dtype.kind != "b" and not (array.dtype.kind in "iuf" and np.isin(array, (0, 1)).all()):
        raise InvalidInput(
            "the mask must hold booleans, or 0 and 1; compare first, as in grid == '#'"
        )
    return np.ascontiguousarray(array, dtype=np.bool_)


def as_costs(costs: ArrayLike) -> NDArray[np.int64]:
    """For Costs."""
    array = _as_integers(costs, "the array of costs")
    if array.ndim != 2:
        raise InvalidInput(f"the array of costs must have two dimensions, not {array.ndim}")
    return np.require(array, np.int64, ["C", "A"])


def field_array(
    cells: NDArray[np.signedinteger[Any]], base: int, dtype: DTypeLike | None, copy: bool | None
) -> NDArray[Any]:
    """For Field.__array__. A field far from its source keeps its distances less a base."""
    array = np.where(cells < 0, -1, cells.astype(np.int64) + base) if base else cells
    if dtype is not None:
        array = array.astype(dtype, copy=False)
    if copy is False and array is not cells:
        raise ValueError("this array cannot be had without a copy")
    return array.copy() if copy and array is cells else array
