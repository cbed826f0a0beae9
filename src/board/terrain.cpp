#include "board/terrain.hpp"

#include <fmt/format.h>

#include <utility>

namespace knightpath::detail {
namespace {

/// A bitmap wins when flooding all of it takes microseconds, or when there is a wall for every
/// 2,000 squares or so; with fewer, steering round listed walls is faster.
bool suits_bitmap(const Box& box, std::size_t walls) {
  return OpenGrid::bytes_for(box) <= std::max(48.0 * 1024, 256.0 * static_cast<double>(walls));
}

}  // namespace

Terrain::Terrain(OpenGrid grid, YAxis y_axis)
    : box_(grid.tiling().box()), has_walls_(grid.has_walls()), y_axis_(y_axis) {
  if (grid.has_walls()) grid_ = std::make_shared<OpenGrid>(std::move(grid));
}

Terrain Terrain::with_blocked(std::span<const Square> squares) const {
  require_on_board(squares);
  const std::array lists{listed_walls(), squares};
  const std::size_t count = lists[0].size() + lists[1].size();
  if (grid_ || suits_bitmap(box_, count)) {
    OpenGrid grid = grid_ ? *grid_ : OpenGrid(box_);
    for (const std::span<const Square> list : lists) {
      for (const Square wall : list) grid.block(wall);
    }
    return {std::move(grid), y_axis_};
  }
  std::vector<Square> walls;
  walls.reserve(count);
  for (const std::span<const Square> list : lists) {
    walls.insert(walls.end(), list.begin(), list.end());
  }
  Terrain result(box_);
  result.y_axis_ = y_axis_;
  result.has_walls_ = count != 0;
  result.wall_list_ = WallList(std::move(walls));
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
