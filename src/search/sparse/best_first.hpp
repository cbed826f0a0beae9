#pragma once

#include <optional>
#include <vector>

#include "search/allowance.hpp"
#include "search/open_board.hpp"

namespace knightpath::search {

/// A shortest route between two open squares of a board of any size, or no squares if there is
/// none. Two A* searches, one from each end and guided by the open board, take turns until either
/// finishes. Nothing if the allowance runs out first.
std::optional<std::vector<Square>> best_first_route(const MoveGraph& graph, const OpenBoard& open,
                                                    Square from, Square to,
                                                    const Allowance& allowance);

}  // namespace knightpath::search
