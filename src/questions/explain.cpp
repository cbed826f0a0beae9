#include "questions/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <knightpath/closed_form.hpp>
#include <knightpath/explain.hpp>
#include <string_view>

#include "board/piece.hpp"
#include "board/terrain.hpp"

namespace knightpath {
namespace {

/// How far apart two squares are on each axis.
struct Gap {
  std::int64_t longer;
  std::int64_t shorter;

  Gap(Square from, Square to)
      : longer(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y))),
        shorter(std::min(std::abs(to.x - from.x), std::abs(to.y - from.y))) {}

  [[nodiscard]] std::int64_t sum() const { return longer + shorter; }
  [[nodiscard]] std::int64_t bound() const { return detail::knight_lower_bound(longer, shorter); }
};

std::string bound_in_words(Gap gap) {
  const std::int64_t least = std::max(ceil_div(gap.longer, 2), ceil_div(gap.sum(), 3));
  return fmt::format(
      "Bound: the squares are {} and {} apart; a move gains at most 2 on one axis and 3 on both: "
      "at least {}.",
      gap.longer, gap.shorter, least);
}

std::string colour_in_words(Gap gap) {
  return fmt::format(
      "Colour: every move changes it, and the squares {}, so the number is {}: at least {}.",
      is_odd(gap.sum()) ? "differ" : "match", is_odd(gap.sum()) ? "odd" : "even", gap.bound());
}

std::string_view exception_in_words(KnightRule rule) {
  switch (rule) {
    case KnightRule::bound:
      break;
    case KnightRule::side_by_side:
      return "the squares are side by side, and no jump is that short";
    case KnightRule::two_on_a_diagonal:
      return "the squares are two apart on a diagonal, and no two jumps add up to that";
    case KnightRule::corner_and_diagonal_neighbour:
      return "between a corner and its diagonal neighbour, both routes of 2 leave the board";
    case KnightRule::corners_of_a_side_of_four:
      return "between the corners of a side of 4, every route of 3 leaves the board";
    case KnightRule::middle_of_three_rows:
      return "along the middle of a board three wide, both routes of 2 leave the board";
    case KnightRule::centre_of_3x4:
      return "no jump joins the two central squares of 3x4, and every route of 3 leaves the board";
    case KnightRule::centre_of_3x3:
      return "every jump from the centre of 3x3 leaves the board";
    case KnightRule::two_rows:
      return "on a board two wide, every move goes two along and changes side, missing the target";
    case KnightRule::one_row:
      return "on a board one wide, every jump leaves the board";
  }
  return "";
}

std::string conclusion_in_words(KnightRule rule, Moves moves) {
  if (!moves) return fmt::format("Special case: {}: no route.", exception_in_words(rule));
  if (rule == KnightRule::bound) return fmt::format("No exception applies: exactly {}.", *moves);
  return fmt::format("Special case: {}: exactly {}.", exception_in_words(rule), *moves);
}

}  // namespace

KnightRule knight_rule(const Bounds& bounds, Square from, Square to) {
  const Moves moves = knight_distance(bounds, from, to);
  if (!moves) {
    const Box box = box_within(bounds);
    const std::int64_t breadth = std::min(box.width(), box.height());
    if (breadth == 3) return KnightRule::centre_of_3x3;
    return breadth == 2 ? KnightRule::two_rows : KnightRule::one_row;
  }
  // The formula says whether there is an exception, and the gap then tells which.
  const Gap gap(from, to);
  if (*moves == gap.bound()) return KnightRule::bound;
  if (*moves == gap.bound() + 4) return KnightRule::centre_of_3x4;
  if (gap.shorter == 2) return KnightRule::two_on_a_diagonal;
  if (gap.shorter == 1) return KnightRule::corner_and_diagonal_neighbour;
  if (gap.longer == 3) return KnightRule::corners_of_a_side_of_four;
  return gap.longer == 2 ? KnightRule::middle_of_three_rows : KnightRule::side_by_side;
}

std::string explain(const Board& board, Square from, Square to, const Options& options) {
  const Terrain& terrain = terrain_of(board);
  terrain.require_on_board(from);
  terrain.require_on_board(to);
  if (Piece(options).leaper_in_the_open() != knight) {
    throw InvalidInput("only the knight's distance can be explained, and this is another piece");
  }
  if (terrain.has_walls()) {
    throw InvalidInput("only an open board's distance can be explained, and this one has walls");
  }
  if (from == to) return "The start is the target, so no move is needed.";
  const Bounds bounds = board.bounds();
  const Gap gap(from, to);
  return fmt::format(
      "{}\n{}\n{}", bound_in_words(gap), colour_in_words(gap),
      conclusion_in_words(knight_rule(bounds, from, to), knight_distance(bounds, from, to)));
}

}  // namespace knightpath
