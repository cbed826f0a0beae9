#pragma once

#include <array>
#include <knightpath/board.hpp>
#include <optional>
#include <string_view>

namespace knightpath {

namespace detail {
class PositionObstacles;
}  // namespace detail

struct PositionRules {
  /// Also blocks each square, bar the start, that the other side attacks once the mover is lifted.
  bool safe = false;
};

/// A chess position. a1 is {1, 1} and h8 is {8, 8}.
class Position {
 public:
  /// Reads FEN or EPD. The placement field alone is enough, and kings are not required.
  /// Throws `InvalidInput`, naming the rank at fault.
  static Position from_fen(std::string_view text);

  /// The same pieces on another board, whose coordinates and walls then apply.
  /// Throws `InvalidInput` unless that board is 8x8.
  [[nodiscard]] Position on(const Board& board) const;

  /// The board that the pieces stand on, without them.
  [[nodiscard]] const Board& board() const { return board_; }

  /// The FEN letter of the piece there, if there is one.
  [[nodiscard]] std::optional<char> piece_at(Square square) const;

  /// The board as the mover on `from` sees it: every other piece blocks, except one of the other
  /// side on `to`. The mover's side is that of the piece on `from`, or else the side to move.
  /// Nobody else moves, and pins are ignored. Throws `InvalidInput` for a square off the board.
  [[nodiscard]] Board board_for(Square from, std::optional<Square> to = std::nullopt,
                                const PositionRules& rules = {}) const;

 private:
  friend class detail::PositionObstacles;
  Position() = default;

  std::array<char, 64> pieces_{};
  bool white_to_move_ = true;
  Board board_ = Board::sized(8, 8);
};

}  // namespace knightpath
