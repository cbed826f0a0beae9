#pragma once

#include <vector>

#include "board/terrain.hpp"
#include "search/open_board.hpp"

namespace knightpath::search {

/// Squares along a route such that no shortest open-board route between neighbours meets a wall.
using Waypoints = std::vector<Square>;

/// Looks for a shortest route of the open board that misses every listed wall, by halving the leg
/// until each part is clear. The cost is about the number of walls, whatever the distance.
/// Empty if this attempt finds none; attempt 0 keeps near the straight line and later ones roam.
Waypoints waypoints_between_walls(const Terrain& terrain, const OpenBoard& open, Square from,
                                  Square to, unsigned attempt, Budget& budget);

}  // namespace knightpath::search
