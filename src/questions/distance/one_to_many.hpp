#pragma once

#include <knightpath/board.hpp>
#include <knightpath/options.hpp>
#include <span>
#include <vector>

#include "board/descent.hpp"

namespace knightpath::query {

/// One map from an open square that holds each target and a shortest route to it. Null where it is
/// better to take the targets one by one. There is at least one target, and all are on the board.
DistanceMap shared_distance_map(const Board& board, Square source, std::span<const Square> targets,
                                const Options& options);

/// `distance` from one square to each of at least one target, sharing what work can be shared.
std::vector<Moves> distances_from(const Board& board, Square source,
                                  std::span<const Square> targets, const Options& options);

}  // namespace knightpath::query
