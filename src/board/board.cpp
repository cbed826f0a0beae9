#include <knightpath/board.hpp>
#include <utility>

#include "board/terrain.hpp"

namespace knightpath {

Board::Board(const Bounds& bounds)
    : data_(std::make_shared<Terrain>(detail::checked_box(bounds))) {}

Board::Board(std::shared_ptr<const Terrain> data) : data_(std::move(data)) {}

Board Board::with_blocked(std::span<const Square> squares) const {
  return board_of(data_->with_blocked(squares));
}

Bounds Board::bounds() const { return bounds_of(data_->box()); }

bool Board::is_blocked(Square square) const {
  return data_->box().contains(square) && data_->is_wall(square);
}

}  // namespace knightpath
