#include "board/terrain.hpp"

#include <fmt/core.h>

#include <utility>

namespace knightpath::detail {
namespace {

/// A bitmap wins when flooding all of it takes microseconds, or when there is a wall for every
/// 2,000 squares or so; with fewer, steering round listed walls is faster.
bool suits_bitmap(const Box& box, std::size_t walls) {
  return OpenGrid::bytes_for(box) <= std::max(48.0 * 1024, 256.0 * static_cast<double>(walls));
}

}  // namespace

Terrain::Terrain(OpenGrid grid, YAxis y_axis) : box_(grid.tiling().box()), y_axis_(y_axis) {
  if (grid.has_walls()) grid_ = std::make_shared<OpenGrid>(std::move(grid));
}

Terrain Terrain::with_blocked(std::span<const Square> squares) const {
  for (const Square square : squares) require_on_board(square);
  Terrain result = *this;
  std::vector<Square>& walls = result.listed_walls_;
  walls.insert(walls.end(), squares.begin(), squares.end());
  if (grid_ || suits_bitmap(box_, walls.size())) {
    OpenGrid grid = grid_ ? *grid_ : OpenGrid(box_);
    for (const Square wall : walls) grid.block(wall);
    return {std::move(grid), y_axis_};
  }
  std::ranges::sort(walls);
  walls.erase(std::ranges::unique(walls).begin(), walls.end());
  return result;
}

void Terrain::reject(Square square) const {
  if (!legal_squares.contains(square)) {
    throw InvalidInput(fmt::format("square {} is beyond the limit of 10^18 either side of zero",
                                   describe(square)));
  }
  throw InvalidInput(
      fmt::format("square {} is off the board, which has {}", describe(square), describe(box_)));
}

}  // namespace knightpath::detail
