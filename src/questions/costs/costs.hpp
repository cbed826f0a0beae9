#pragma once

#include <cstdint>
#include <knightpath/costs.hpp>
#include <vector>

#include "board/terrain.hpp"
#include "support/access.hpp"

namespace knightpath {

/// What `Costs` holds.
struct detail::CostData {
  static constexpr std::int32_t wall = -1;

  /// As `square_in`, but a division of 32 bits is much the quicker.
  [[nodiscard]] Square square_at(std::uint32_t index) const {
    const auto width = static_cast<std::uint32_t>(box.width());
    return {box.min_x + index % width, box.min_y + index / width};
  }

  Board board;
  Box box;
  /// In the order of `index_in`.
  std::vector<std::int32_t> cells = {};
  /// Over the open squares.
  std::int64_t least = max_cost;
  std::int64_t greatest = 0;
};

inline const detail::CostData& data_of(const Costs& costs) { return *Access::data(costs); }

}  // namespace knightpath
