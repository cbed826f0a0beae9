#pragma once

#include <optional>

#include "search/sparse/waypoints.hpp"

namespace knightpath::search {

/// Tries to settle a question among listed walls without searching the area between its ends.
///
/// A small search round each end gives a lower bound: the best way out of one, across the open
/// board, and into the other. If that crossing can be made without meeting a wall, it is exact.
/// Returns the route; no waypoints if there is provably none; or nothing if it cannot tell.
std::optional<Waypoints> steer_round_walls(const MoveGraph& graph, const OpenBoard& open,
                                           Square from, Square to, const Allowance& allowance);

}  // namespace knightpath::search
