#pragma once

#include <vector>

#include "board/open_grid.hpp"

namespace knightpath::search {

/// On a map with little in the way, the knight's distance is mostly that of the open board, or a
/// little more. This heads straight for the target, depth first, to find such a route in a few
/// steps a move. No squares if it gets stuck.
std::vector<Square> dive_for_route(const OpenGrid& grid, Square from, Square to, Budget& budget);

}  // namespace knightpath::search
