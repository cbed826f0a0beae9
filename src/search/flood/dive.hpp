#pragma once

#include "board/open_grid.hpp"

namespace knightpath::search {

/// On a map with little in the way, the knight's distance is mostly that of the open board, or two
/// more. This heads straight for the target, depth first, to show it in a few steps a move. Nothing
/// if it gets stuck. No route has fewer than `least` moves.
Moves dive_for_distance(const OpenGrid& grid, Square from, Square to, std::int64_t least,
                        Budget& budget);

}  // namespace knightpath::search
