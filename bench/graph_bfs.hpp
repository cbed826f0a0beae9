#pragma once

#include <functional>
#include <knightpath/knightpath.hpp>
#include <optional>

namespace bench {

/// Boost.Graph's search on a compressed graph that is built here, once. With a target it stops
/// there and returns its distance, or -1; without one it covers the board.
using GraphBfs = std::function<int(knightpath::Square, std::optional<knightpath::Square>)>;

GraphBfs build_graph_bfs(const knightpath::Board& board);

}  // namespace bench
