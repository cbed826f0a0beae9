#pragma once

#include <knightpath/options.hpp>
#include <vector>

#include "model/terrain.hpp"

namespace knightpath::search {

/// A shortest route between two open squares of a board of any size, or none. Two A* searches,
/// one from each end, take turns until either finishes or `max_memory` is reached.
std::vector<Square> best_first_route(const Terrain& terrain, Square from, Square to,
                                     const Options& options);

}  // namespace knightpath::search
