#pragma once

#include <cstdint>
#include <span>

#include "plan/planner.hpp"
#include "questions/costs/costs.hpp"

namespace knightpath {

/// Rules out squares that are on no cheapest route, by questions without costs, which are far
/// quicker. No best route costs more than a shortest one does, and each move that is still to be
/// made costs at least as much as the cheapest square.
class CostBound {
 public:
  /// Unless the bound is likely to pay, it rules out nothing.
  CostBound(const detail::CostData& costs, std::span<const Square> sources, Square to,
            Planner& planner);

  [[nodiscard]] double bytes() const {
    return moves_left_.cells ? sizeof(std::int32_t) * area(moves_left_.box) : 0;
  }

  /// For a square of the board, by its index, that has been reached at this cost.
  [[nodiscard]] bool rules_out(std::uint32_t index, std::int64_t cost) const {
    if (!moves_left_.cells) return false;
    const Square square = costs_.square_at(index);
    const Box& near = moves_left_.box;
    const Moves moves = near.contains(square) ? moves_left_.at(index_in(near, square)) : Moves{};
    return !moves || cost + costs_.least * *moves > most_cost_;
  }

 private:
  const detail::CostData& costs_;
  std::int64_t most_cost_ = 0;
  detail::FieldCells moves_left_;
};

}  // namespace knightpath
