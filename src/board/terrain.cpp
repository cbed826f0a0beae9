#include "board/terrain.hpp"

#include <fmt/format.h>

#include <utility>

namespace knightpath::detail {
namespace {

/// A bitmap wins when flooding all of it takes microseconds, or when there is a wall for every
/// 2,000 squares or so; with fewer, steering round listed walls is faster. But past 8 MiB it may
/// take no more than the list would.
bool suits_bitmap(const Box& box, std::size_t walls) {
  const auto count = static_cast<double>(walls);
  return OpenGrid::bytes_for(box) <=
         std::clamp(256 * count, 48.0 * 1024, 0x1p23 + sizeof(Square) * count);
}

}  // namespace

Terrain::Terrain(const Box& box, YAxis y_axis) : box_(box), y_axis_(y_axis) {
  if (box.width() < 3 || box.height() < 3) return;
  wide_open_part_ = {{nameable_.min_x, nameable_.min_y},
                     static_cast<std::uint64_t>(nameable_.width()),
                     static_cast<std::uint64_t>(nameable_.height())};
}

Terrain::Terrain(OpenGrid grid, YAxis y_axis) : Terrain(grid.tiling().box(), y_axis) {
  if (!grid.has_walls()) return;
  note_walls();
  grid_ = std::make_shared<OpenGrid>(std::move(grid));
}

void Terrain::note_walls() {
  has_walls_ = true;
  wide_open_part_ = {};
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
  Terrain result(box_, y_axis_);
  if (count != 0) result.note_walls();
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
