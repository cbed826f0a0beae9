#pragma once

#include <knightpath/board.hpp>
#include <knightpath/options.hpp>
#include <string>

namespace knightpath {

/// Why the knight's distance is what it is: the bound, the colour and any exception, a line each,
/// with no newline at the end. The text is for people, and its wording may change. O(1).
/// Throws `InvalidInput` for a square off the board, for walls, and for any other piece.
[[nodiscard]] std::string explain(const Board& board, Square from, Square to,
                                  const Options& options = {});

}  // namespace knightpath
