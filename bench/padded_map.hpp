#pragma once

#include <cstddef>
#include <knightpath/knightpath.hpp>
#include <vector>

namespace bench {

/// A map as the peers keep it: a flat array with walls all round, so that no jump needs a test of
/// the edge. The board starts at 0,0.
struct PaddedMap {
  static constexpr int padding = 2;
  static constexpr int wall = -2;

  PaddedMap(const knightpath::Board& board, int open)
      : stride(static_cast<int>(board.bounds().x.max.value()) + 1 + 2 * padding) {
    const auto height = static_cast<int>(board.bounds().y.max.value()) + 1;
    cells.assign(static_cast<std::size_t>(stride) * static_cast<std::size_t>(height + 2 * padding),
                 wall);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < stride - 2 * padding; ++x) {
        if (!board.is_blocked({x, y})) cells[static_cast<std::size_t>(index_of({x, y}))] = open;
      }
    }
  }

  [[nodiscard]] int index_of(knightpath::Square square) const {
    return static_cast<int>((square.y + padding) * stride + square.x + padding);
  }

  int stride;
  std::vector<int> cells;
};

}  // namespace bench
