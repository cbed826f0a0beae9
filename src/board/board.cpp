#include <fmt/format.h>

#include <algorithm>
#include <knightpath/board.hpp>
#include <utility>
#include <vector>

#include "board/terrain.hpp"

namespace knightpath {

Board::Board(const Bounds& bounds)
    : data_(std::make_shared<Terrain>(detail::checked_box(bounds))) {}

Board::Board(std::shared_ptr<const Terrain> data) : data_(std::move(data)) {}

Board Board::from_mask(std::int64_t width, std::int64_t height,
                       std::span<const std::uint8_t> blocked, int origin) {
  const Box box = box_within(Bounds::sized(width, height, origin));
  if (area(box) != static_cast<double>(blocked.size())) {
    throw InvalidInput(fmt::format("a mask of {} bytes does not fit a board of {}x{}",
                                   blocked.size(), width, height));
  }
  OpenGrid grid(box);
  auto cell = blocked.begin();
  for_each_square(box, [&](Square square) {
    if (*cell++ != 0) grid.block(square);
  });
  return board_of(Terrain(std::move(grid), YAxis::down));
}

Board Board::with_blocked(std::span<const Square> squares) const {
  return board_of(data_->with_blocked(squares));
}

Board Board::with_open(std::span<const Square> squares) const {
  data_->require_on_board(squares);
  if (data_->grid()) {
    OpenGrid grid = *data_->grid();
    for (const Square square : squares) grid.open(square);
    return board_of(Terrain(std::move(grid), data_->y_axis()));
  }
  std::vector<Square> opened(squares.begin(), squares.end());
  std::ranges::sort(opened);
  std::vector<Square> walls;
  for (const Square wall : data_->listed_walls()) {
    if (!std::ranges::binary_search(opened, wall)) walls.push_back(wall);
  }
  return board_of(Terrain(data_->box(), data_->y_axis()).with_blocked(walls));
}

Bounds Board::bounds() const { return bounds_of(data_->box()); }

bool Board::has_walls() const { return data_->has_walls(); }

bool Board::is_blocked(Square square) const {
  return data_->box().contains(square) && data_->is_wall(square);
}

}  // namespace knightpath
