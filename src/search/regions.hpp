#pragma once

#include "board/move_graph.hpp"
#include "support/budget.hpp"
#include "support/pages.hpp"

namespace knightpath::search {

/// The parts of a finite board that no jump joins, in either direction. There is no route between
/// two regions; within one there is, if moves are reversible.
class Regions {
 public:
  static double bytes_for(const Box& box) { return sizeof(std::uint32_t) * area(box); }

  /// The board has fewer than 2^31 squares, and some are open.
  Regions(const MoveGraph& graph, Budget& budget);

  /// Both squares are open.
  [[nodiscard]] bool are_joined(Square one, Square other) const {
    return labels_[index_in(box_, one)] == labels_[index_in(box_, other)];
  }

 private:
  static constexpr std::uint32_t wall = UINT32_MAX;

  std::uint32_t root_of(std::uint32_t index);

  Box box_;
  /// For each square, the index of the first square of its region.
  LargeVector<std::uint32_t> labels_;
};

}  // namespace knightpath::search
