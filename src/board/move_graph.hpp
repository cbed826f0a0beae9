#pragma once

#include <algorithm>
#include <utility>

#include "board/piece.hpp"
#include "board/terrain.hpp"

namespace knightpath {

/// A piece on a board: where it can go from each square, and which facts a fast method may rely on.
class MoveGraph {
 public:
  MoveGraph(Board board, Piece piece) : board_(std::move(board)), piece_(std::move(piece)) {}

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Terrain& terrain() const { return terrain_of(board_); }
  [[nodiscard]] const Box& box() const { return terrain().box(); }
  [[nodiscard]] const Piece& piece() const { return piece_; }
  [[nodiscard]] std::span<const Offset> jumps() const { return piece_.jumps(); }

  /// The leaper that moves just as the piece does on this board.
  [[nodiscard]] std::optional<Leaper> leaper() const {
    return terrain().has_walls() ? piece_.leaper() : piece_.leaper_in_the_open();
  }
  /// Whether every move can be taken back, so that a distance is the same both ways.
  [[nodiscard]] bool is_reversible() const {
    return piece_.has_opposites() && (piece_.passed_squares().empty() || !terrain().has_walls());
  }
  /// The graph whose moves lead to where the piece can have come from.
  [[nodiscard]] MoveGraph reversed() const { return {board_, piece_.reversed()}; }

  /// Whether a wall stands in the way of jump number `way`, which must end on the board.
  [[nodiscard]] bool is_obstructed(Square from, std::size_t way) const {
    const std::span<const Offset> passed = piece_.passed_squares();
    return !passed.empty() && terrain().is_wall(from + passed[way]);
  }

  /// The same, for two squares that are a jump apart.
  [[nodiscard]] bool is_obstructed(Square from, Square to) const {
    if (piece_.passed_squares().empty()) return false;
    const auto jump = std::ranges::find(jumps(), to - from);
    return is_obstructed(from, static_cast<std::size_t>(jump - jumps().begin()));
  }

  /// Whether jump number `way` is a legal move from there.
  [[nodiscard]] bool can_jump(Square from, std::size_t way) const {
    return terrain().can_land(from + jumps()[way]) && !is_obstructed(from, way);
  }

  /// Visits the squares that are one legal move on, in jump order.
  template <class Visit>
  void for_each_move(Square from, Visit visit) const {
    const std::span<const Offset> all = jumps();
    for (std::size_t way = 0; way < all.size(); ++way) {
      if (can_jump(from, way)) visit(from + all[way]);
    }
  }

 private:
  Board board_;
  Piece piece_;
};

}  // namespace knightpath
