#include "write/reasons.hpp"

#include <fmt/format.h>

#include <array>
#include <optional>

#include "board/position_obstacles.hpp"
#include "read/pieces.hpp"
#include "text/strings.hpp"

namespace knightpath::text {
namespace {

std::string_view kind_on(const BoardOrPosition& board, Square square) {
  constexpr std::array names{"pawn", "knight", "bishop", "rook", "queen", "king"};
  const char letter = to_lower(std::get<Position>(board).piece_at(square).value());
  return names.at(std::string_view("pnbrqk").find(letter));
}

/// `culprit` is the piece's square, unless it is a wall that blocks.
std::string obstacle_words(Flaw flaw, Square culprit, const BoardOrPosition& board,
                           const Notation& notation) {
  if (flaw == Flaw::wall) return "a wall";
  const std::string piece = fmt::format("the {} on {}", kind_on(board, culprit), notation(culprit));
  return (flaw == Flaw::attacked ? "attacked by " : "a piece, ") + piece;
}

std::string mover_name(const Options& options) {
  if (options.jumps || options.piece == knight) return piece_name(options);
  return fmt::format("({},{})-leaper", options.piece.a(), options.piece.b());
}

std::string wasted_move_words(const Check& check, const Notation& notation) {
  const std::string lengths =
      fmt::format("{} moves instead of {}", check.moves.value(), check.shortest.value());
  if (!check.related) return fmt::format("leaves the target ({})", lengths);
  return fmt::format("leaves no shortest route ({}); {} to {} is better", lengths,
                     notation(check.from), notation(*check.related));
}

/// Why the mover cannot land on a stop once `captured` are gone; empty if it can. An attacker that
/// is among `prey` may yet be captured first.
std::string why_closed(const BoardOrPosition& board, const PositionObstacles& obstacles,
                       Square stop, SquareSet captured, SquareSet prey, const Notation& notation) {
  if ((obstacles.set_of(stop) & obstacles.pieces() & ~obstacles.enemies()) != 0) {
    return obstacle_words(Flaw::occupied, stop, board, notation);
  }
  const std::optional<Square> attacker = obstacles.attacker_of(stop, captured);
  if (!attacker || (obstacles.set_of(*attacker) & prey) != 0) return "";
  return obstacle_words(Flaw::attacked, *attacker, board, notation);
}

}  // namespace

std::string_view verdict_word(Verdict verdict) {
  if (verdict == Verdict::shortest) return "shortest";
  return verdict == Verdict::not_shortest ? "not shortest" : "illegal";
}

std::string reason_for(const Check& check, const BoardOrPosition& board, const Notation& notation,
                       const Options& options) {
  const std::string to = notation(check.to);
  const std::string related = check.related ? notation(*check.related) : "";
  const bool is_start = check.fault == 0;
  const std::string subject = is_start ? fmt::format("the start, {},", to)
                                       : fmt::format("move {}, {} to {},", check.fault.value_or(0),
                                                     notation(check.from), to);
  switch (check.flaw) {
    case Flaw::none:
      break;
    case Flaw::wrong_start:
      return fmt::format("the route starts on {}, not on {}", to, related);
    case Flaw::off_board:
      return subject + (is_start ? " is off the board" : " leaves the board");
    case Flaw::not_a_jump:
      return fmt::format("{} is not a {} move", subject, mover_name(options));
    case Flaw::obstructed:
      return fmt::format("{} cannot pass the wall on {}", subject, related);
    case Flaw::wall:
    case Flaw::occupied:
    case Flaw::attacked:
      return fmt::format(
          "{} {} ({})", subject, is_start ? "is blocked" : "lands on a blocked square",
          obstacle_words(check.flaw, check.related.value_or(check.to), board, notation));
    case Flaw::missed_stop:
      return fmt::format("the route misses the stop {}", related);
    case Flaw::wrong_end:
      return fmt::format("the route ends on {}, not on {}", to, check.related ? related : "a stop");
    case Flaw::wasted_move:
      return subject + " " + wasted_move_words(check, notation);
    case Flaw::missed_route:
      return fmt::format("there is a route, of {} move{}", check.shortest.value(),
                         check.shortest == 1 ? "" : "s");
  }
  return "";
}

std::string blocked_end_note(const BoardOrPosition& board, std::span<const Square> squares,
                             const StopRules& rules, const Notation& notation) {
  const auto* position = std::get_if<Position>(&board);
  const Board& walls = position != nullptr ? position->board() : std::get<Board>(board);
  const auto note = [&notation](std::string_view role, Square square, std::string_view why) {
    return fmt::format("the {}, {}, is blocked ({})", role, notation(square), why);
  };
  const Square start = squares.front();
  if (walls.is_blocked(start)) return note("start", start, "a wall");
  if (rules.order == Order::nearest && squares.size() > 2) return "";

  std::optional<PositionObstacles> obstacles;
  if (position != nullptr) obstacles.emplace(*position, start, rules.safe);
  const auto prey_on = [&obstacles](Square stop) {
    return obstacles ? obstacles->set_of(stop) & obstacles->enemies() : 0;
  };
  const bool is_ordered = rules.order != Order::any;
  SquareSet prey = 0;
  for (const Square stop : squares) prey |= is_ordered ? 0 : prey_on(stop);
  SquareSet captured = 0;
  Square here = start;
  for (const Square stop : squares.subspan(1)) {
    if (stop == here) continue;
    std::string why = walls.is_blocked(stop) ? "a wall" : "";
    if (why.empty() && obstacles)
      why = why_closed(board, *obstacles, stop, captured, prey, notation);
    if (!why.empty()) return note(squares.size() == 2 ? "target" : "stop", stop, why);
    if (!is_ordered) continue;
    captured |= prey_on(stop);
    here = stop;
  }
  const std::string why = rules.closed && obstacles
                              ? why_closed(board, *obstacles, start, captured, prey, notation)
                              : "";
  return why.empty() ? "" : note("way home", start, why);
}

}  // namespace knightpath::text
