#pragma once

#include <vector>

#include "board/move_graph.hpp"
#include "support/budget.hpp"

namespace knightpath::search {

/// A leaper's shortest route between two open squares of a board of any size, or no squares if
/// there is none. Two A* searches, one from each end, take turns until either finishes.
std::vector<Square> best_first_route(const MoveGraph& graph, Square from, Square to,
                                     Budget& budget);

}  // namespace knightpath::search
