#pragma once

#include <cstdint>
#include <knightpath/geometry.hpp>

namespace knightpath {

/// What settles the knight's distance on an open board: the lower bound, or one exception to it.
enum class KnightRule : std::uint8_t {
  bound,
  // Two moves more than the bound.
  side_by_side,
  two_on_a_diagonal,
  corner_and_diagonal_neighbour,
  corners_of_a_side_of_four,
  middle_of_three_rows,
  // Four moves more.
  centre_of_3x4,
  // No route.
  centre_of_3x3,
  two_rows,
  one_row,
};

/// Throws as `knight_distance` does.
KnightRule knight_rule(const Bounds& bounds, Square from, Square to);

}  // namespace knightpath
