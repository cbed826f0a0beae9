#pragma once

#include <functional>

#include "board/move_graph.hpp"
#include "formula/leaper_plane.hpp"
#include "support/budget.hpp"

namespace knightpath::detail {

/// The shortest routes between two squares, given as a test on their squares.
struct RouteFilter {
  MoveGraph graph;
  Square from;
  Square to;
  std::int64_t moves;
  /// Whether a route that lands on this square can finish in exactly this many more moves. It is
  /// asked only of a square one jump on from one that passed.
  std::function<bool(Square, std::int64_t, Budget&)> admits;
  /// Unless empty, the routes are just the orderings of these.
  std::vector<formula::Tally> tallies = {};
  /// For estimating the cost of a count: for at least this many moves from the start, each move
  /// can end on more squares than the last.
  std::int64_t widening_moves = 0;
};

}  // namespace knightpath::detail
