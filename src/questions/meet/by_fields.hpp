#pragma once

#include <knightpath/meet.hpp>
#include <span>

#include "board/box.hpp"

namespace knightpath::query {

/// The best meeting square on any board, by comparing distance fields. Every piece can reach the
/// first, in as many moves as `from_first` says.
Square best_square_by_fields(const Board& board, std::span<const Square> pieces,
                             std::span<const Moves> from_first, Minimize minimize,
                             const Options& options);

}  // namespace knightpath::query
