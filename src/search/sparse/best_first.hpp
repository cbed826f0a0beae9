#pragma once

#include <knightpath/options.hpp>
#include <vector>

#include "board/terrain.hpp"

namespace knightpath::search {

/// A shortest route between two open squares of a board of any size, or no squares if there is
/// none. Two A* searches, one from each end, take turns until either finishes. Given a `patience`,
/// it returns nothing after that many steps or at `max_memory`; without, it throws there.
std::optional<std::vector<Square>> best_first_route(const Terrain& terrain, Square from, Square to,
                                                    std::optional<double> patience,
                                                    const Options& options);

}  // namespace knightpath::search
