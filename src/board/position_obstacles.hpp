#pragma once

#include <knightpath/position.hpp>
#include <optional>
#include <utility>
#include <vector>

#include "board/square_set.hpp"

namespace knightpath {

constexpr bool is_white(char piece) { return piece < 'a'; }

/// The squares that a piece with this FEN letter attacks from any of `sources`.
SquareSet attacks_of(char piece, SquareSet sources, SquareSet occupied);

/// What is in one mover's way in a position, before and after it captures. The mover is lifted, so
/// attacks pass through its start.
class detail::PositionObstacles {
 public:
  /// Throws `InvalidInput` for a square off the board.
  PositionObstacles(const Position& position, Square from, bool safe);

  /// The position's board, with its walls but no pieces.
  [[nodiscard]] const Board& board() const { return position_.board_; }
  [[nodiscard]] SquareSet set_of(Square square) const {
    return SquareSet{1} << index_in(box_, square);
  }
  [[nodiscard]] Square square_at(std::size_t index) const { return square_in(box_, index); }

  [[nodiscard]] bool mover_is_white() const { return mover_is_white_; }
  [[nodiscard]] SquareSet pieces() const { return pieces_; }
  [[nodiscard]] SquareSet enemies() const { return enemies_; }

  /// Where the mover may land once `captured` are gone, if it may capture on `prey`.
  [[nodiscard]] SquareSet open(SquareSet captured, SquareSet prey) const;

  /// The square of an enemy that keeps the mover off this one. Nothing unless it must stay safe.
  [[nodiscard]] std::optional<Square> attacker_of(Square square, SquareSet captured) const;

 private:
  Position position_;
  Box box_;
  bool safe_;
  bool mover_is_white_ = true;
  SquareSet walls_ = 0;
  SquareSet pieces_ = 0;
  SquareSet enemies_ = 0;
  /// Each kind of enemy, by its FEN letter, and where those stand.
  std::vector<std::pair<char, SquareSet>> enemy_kinds_;
};

using detail::PositionObstacles;

}  // namespace knightpath
