"""Shortest knight paths, exact on every board.

A square is an (x, y) pair or a chess name. With no board given, names mean the 8x8 board and
pairs the infinite one. Every question also takes these keywords:

piece       a name such as "zebra", or two steps such as (2, 3); the default is the knight
method      "auto", or "bfs" for the textbook search
threads     the most threads to use; 0, the default, is one for each core
max_memory  the budget of a search, in bytes or like "8G"; the default is 2 GiB
max_moves   the longest route to return or count; the default is 10**7
"""

from ._arrays import distances
from ._core import (
    Board,
    Error,
    Field,
    InvalidInput,
    LimitExceeded,
    Meeting,
    Position,
    Route,
    __version__,
    count_routes,
    distance,
    field,
    meet,
    read_map,
    route,
    routes,
)

__all__ = [
    "Board",
    "Error",
    "Field",
    "InvalidInput",
    "LimitExceeded",
    "Meeting",
    "Position",
    "Route",
    "__version__",
    "count_routes",
    "distance",
    "distances",
    "field",
    "meet",
    "read_map",
    "route",
    "routes",
]
