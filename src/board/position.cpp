#include <knightpath/position.hpp>
#include <vector>

#include "board/position_obstacles.hpp"
#include "board/terrain.hpp"

namespace knightpath {

Position Position::on(const Board& board) const {
  const Box& box = terrain_of(board).box();
  if (box.width() != 8 || box.height() != 8) throw InvalidInput("a position needs an 8x8 board");
  Position moved = *this;
  moved.board_ = board;
  return moved;
}

std::optional<char> Position::piece_at(Square square) const {
  const Box& box = terrain_of(board_).box();
  if (!box.contains(square) || pieces_[index_in(box, square)] == 0) return std::nullopt;
  return pieces_[index_in(box, square)];
}

Board Position::board_for(Square from, std::optional<Square> to, const PositionRules& rules) const {
  const PositionObstacles obstacles(*this, from, rules.safe);
  terrain_of(board_).require_on_board(to.value_or(from));
  const SquareSet open =
      obstacles.open(0, obstacles.set_of(to.value_or(from))) | obstacles.set_of(from);
  std::vector<Square> blocked;
  for_each_bit(~open, [&](std::size_t index) { blocked.push_back(obstacles.square_at(index)); });
  return board_.with_blocked(blocked);
}

}  // namespace knightpath
