#pragma once

#include <knightpath/route.hpp>
#include <optional>

#include "board/move_graph.hpp"
#include "support/budget.hpp"

// Any piece at any distance. Nearly all of a long route is two kinds of jump, in shares that
// arithmetic gives; a search of a band round the straight line finds the rest. See docs/methods.md.
namespace knightpath::search {

/// The most squares that `plane_route` searches, at 6 bytes each. It stops growing with the
/// distance.
double plane_route_squares(const Piece& piece, Offset offset);

/// A lazy shortest route of the open infinite board; empty if there is none. Edges and walls only
/// take routes away, so either answer holds on any board. Nothing if they are in this route's way.
/// Throws `LimitExceeded` past 2^63 - 2 moves.
std::optional<Route> plane_route(const MoveGraph& graph, Square from, Square to, Budget& budget);

}  // namespace knightpath::search
