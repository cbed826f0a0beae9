#pragma once

#include <knightpath/board.hpp>
#include <knightpath/options.hpp>
#include <optional>
#include <span>

#include "board/box.hpp"

namespace knightpath::query {

/// The square of `box` with the least total distance to a crowd, found with fields from candidate
/// squares instead of from every piece. The pieces are in the box and can all reach each other.
/// Returns nothing if that would take more than `most_fields`, or too much memory.
std::optional<Square> crowd_median(const Board& board, const Box& box,
                                   std::span<const Square> pieces, std::size_t most_fields,
                                   const Options& options);

}  // namespace knightpath::query
