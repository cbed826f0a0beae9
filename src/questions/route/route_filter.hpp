#pragma once

#include <functional>
#include <knightpath/geometry.hpp>
#include <knightpath/leaper.hpp>

namespace knightpath::detail {

/// The shortest routes between two squares, given as a test on their squares.
struct RouteFilter {
  Square from;
  Square to;
  std::int64_t moves;
  Leaper piece;
  /// Whether a shortest route may go on through this square, with this many moves left after it.
  /// It is asked only of a neighbour of a square that passed with one move more.
  std::function<bool(Square, std::int64_t)> admits;
  /// No more squares than this are admitted.
  double area;
  /// Its layers are known to widen steadily for at least this many moves.
  std::int64_t widening_moves = 0;
};

}  // namespace knightpath::detail
