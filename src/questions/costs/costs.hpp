#pragma once

#include <cstdint>
#include <knightpath/costs.hpp>
#include <vector>

#include "board/terrain.hpp"
#include "support/access.hpp"
#include "support/pages.hpp"

namespace knightpath {

/// A square as a search keeps it: all that it usually needs to know, in so little that a wide front
/// stays in the processor's cache.
struct CostByte {
  /// It is open, and has not been reached.
  static constexpr std::uint8_t is_new = 1;
  /// A jump from it may leave the board, or be stopped by a wall.
  static constexpr std::uint8_t needs_care = 2;
  /// The other bits are the cost, or `large` if it is that or more.
  static constexpr int cost_shift = 2;
  static constexpr std::int32_t large = 63;
};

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
  /// The same as `CostByte`s.
  LargeVector<std::uint8_t> bytes = {};
  /// Over the open squares.
  std::int64_t least = max_cost;
  std::int64_t greatest = 0;
};

inline const detail::CostData& data_of(const Costs& costs) { return *Access::data(costs); }

}  // namespace knightpath
