#include <knightpath/position.hpp>
#include <vector>

#include "board/leaper_jumps.hpp"
#include "board/terrain.hpp"

namespace knightpath {
namespace {

constexpr Box chessboard{1, 8, 1, 8};

bool is_white(char piece) { return piece < 'a'; }

/// Adds the squares that the piece on `source` attacks, seeing through the mover on `lifted`.
void add_attacks(const Position& position, char piece, Square source, Square lifted,
                 std::vector<Square>& attacked) {
  const auto look = [&](Leaper step, bool slides, int only_dy = 0) {
    for (const Offset way : LeaperJumps(step)) {
      if (only_dy != 0 && way.dy != only_dy) continue;
      for (Square square = source + way; chessboard.contains(square); square = square + way) {
        attacked.push_back(square);
        if (!slides || (position.piece_at(square) && square != lifted)) break;
      }
    }
  };
  const char kind = is_white(piece) ? static_cast<char>(piece + ('a' - 'A')) : piece;
  if (kind == 'p') look(ferz, false, is_white(piece) ? 1 : -1);
  if (kind == 'n') look(knight, false);
  if (kind == 'b' || kind == 'q' || kind == 'k') look(ferz, kind != 'k');
  if (kind == 'r' || kind == 'q' || kind == 'k') look(wazir, kind != 'k');
}

}  // namespace

std::optional<char> Position::piece_at(Square square) const {
  if (!chessboard.contains(square) || pieces_[index_in(chessboard, square)] == 0) {
    return std::nullopt;
  }
  return pieces_[index_in(chessboard, square)];
}

Board Position::board_for(Square from, std::optional<Square> to, const PositionRules& rules) const {
  const Terrain empty(chessboard);
  empty.require_on_board(from);
  empty.require_on_board(to.value_or(from));
  const std::optional<char> mover = piece_at(from);
  const bool mover_is_white = mover ? is_white(*mover) : white_to_move_;
  std::vector<Square> blocked;
  for_each_square(chessboard, [&](Square square) {
    const std::optional<char> piece = piece_at(square);
    if (!piece) return;
    const bool is_enemy = is_white(*piece) != mover_is_white;
    if (!is_enemy || square != to) blocked.push_back(square);
    if (is_enemy && rules.safe) add_attacks(*this, *piece, square, from, blocked);
  });
  std::erase(blocked, from);
  return board_of(empty.with_blocked(blocked));
}

}  // namespace knightpath
