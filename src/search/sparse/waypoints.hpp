#pragma once

#include <vector>

#include "search/allowance.hpp"
#include "search/open_board.hpp"

namespace knightpath::search {

/// Squares along a route such that, between neighbours, every shortest open-board route is clear.
using Waypoints = std::vector<Square>;

/// Looks for a shortest route of the open board that misses every listed wall, by halving the leg
/// until each part is clear. The cost is about the number of walls, whatever the distance.
/// Empty if this attempt finds none; attempt 0 keeps near the straight line and later ones roam.
Waypoints waypoints_between_walls(const MoveGraph& graph, const OpenBoard& open, Square from,
                                  Square to, unsigned attempt, const Allowance& allowance);

}  // namespace knightpath::search
