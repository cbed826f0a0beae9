#pragma once

#include <algorithm>
#include <span>

#include "board/box.hpp"
#include "support/budget.hpp"

// Meetings of many knights on an open board, at a cost that does not grow with their distances.
// The arguments are in docs/methods.md.
namespace knightpath::formula {

/// The methods need every distance that exceeds the knight's lower bound to be at most 5.
constexpr bool covers_knight_meetings(const Box& box) {
  return std::min(box.width(), box.height()) >= 3 && std::max(box.width(), box.height()) >= 5;
}

/// A square whose greatest distance from the knights is least, in O(knights + log distance).
Square knights_centre(const Box& box, std::span<const Square> knights);

/// A square whose total distance from the knights is least, in some 12,000 passes over them.
Square knights_median(const Box& box, std::span<const Square> knights, Budget& budget);

}  // namespace knightpath::formula
