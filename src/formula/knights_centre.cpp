#include <algorithm>
#include <array>
#include <knightpath/detail/knight_formula.hpp>
#include <optional>
#include <vector>

#include "formula/knight_meeting.hpp"

namespace knightpath::formula {
namespace {

/// From this many turns on, the knight's lower bound alone decides who can be where.
constexpr std::int64_t first_regular_turn = 5;

struct Span {
  Int128 low = -Int128{4} * far_edge;
  Int128 high = Int128{4} * far_edge;

  void keep_within(Int128 value, Int128 reach) {
    low = std::max(low, value - reach);
    high = std::min(high, value + reach);
  }
  /// The values of n for which 2n + offset is in the span.
  [[nodiscard]] Span halved(std::int64_t offset) const {
    return {ceil_div(low - offset, 2), floor_div(high - offset, 2)};
  }
  [[nodiscard]] bool empty() const { return low > high; }
  [[nodiscard]] Int128 middle() const { return floor_div(low + high, 2); }
};

/// The only knights that matter: for each colour, the extremes of x, y, x + y and x - y.
std::vector<Square> outermost(std::span<const Square> knights) {
  std::vector<Square> result;
  for (const Offset way :
       {Offset{1, 0}, {0, 1}, {1, 1}, {1, -1}, {-1, 0}, {0, -1}, {-1, -1}, {-1, 1}}) {
    const auto along = [way](Square square) { return way.dx * square.x + way.dy * square.y; };
    std::array<std::optional<Square>, 2> furthest;
    for (const Square knight : knights) {
      std::optional<Square>& best = furthest[is_odd(knight.x + knight.y) ? 1 : 0];
      if (!best || along(knight) > along(*best)) best = knight;
    }
    for (const auto& best : furthest) {
      if (best) result.push_back(*best);
    }
  }
  return result;
}

/// A square with the parities of `parity` that all can reach: a point in an octagon.
std::optional<Square> reachable_in_class(const Box& box, std::span<const Square> knights,
                                         std::int64_t turns, Square parity) {
  Span x{box.min_x, box.max_x};
  Span y{box.min_y, box.max_y};
  Span sum;
  Span difference;
  for (const Square knight : knights) {
    const bool must_wait = is_odd(turns + knight.x + knight.y + parity.x + parity.y);
    const Int128 moves = must_wait ? turns - 1 : turns;
    x.keep_within(knight.x, 2 * moves);
    y.keep_within(knight.y, 2 * moves);
    sum.keep_within(knight.x + knight.y, 3 * moves);
    difference.keep_within(knight.x - knight.y, 3 * moves);
  }
  x = x.halved(parity.x);
  y = y.halved(parity.y);
  sum = sum.halved(parity.x + parity.y);
  difference = difference.halved(parity.x - parity.y);

  // Eliminating y leaves the columns of the octagon that hold an integer point.
  x = {std::max({x.low, sum.low - y.high, y.low + difference.low,
                 ceil_div(sum.low + difference.low, 2)}),
       std::min({x.high, sum.high - y.low, y.high + difference.high,
                 floor_div(sum.high + difference.high, 2)})};
  if (x.empty() || y.empty() || sum.empty() || difference.empty()) return std::nullopt;
  const Int128 column = x.middle();
  y = {std::max({y.low, sum.low - column, column - difference.high}),
       std::min({y.high, sum.high - column, column - difference.low})};
  return Square{static_cast<std::int64_t>(2 * column + parity.x),
                static_cast<std::int64_t>(2 * y.middle() + parity.y)};
}

std::optional<Square> reachable_by_all(const Box& box, std::span<const Square> knights,
                                       std::int64_t turns) {
  for (const Square parity : {Square{0, 0}, {0, 1}, {1, 0}, {1, 1}}) {
    if (const auto square = reachable_in_class(box, knights, turns, parity)) return square;
  }
  return std::nullopt;
}

/// The first few turns, where the exceptions to the lower bound count, by trying every square.
std::optional<Square> early_meeting(const Box& box, std::span<const Square> knights) {
  for (std::int64_t turns = 0; turns < first_regular_turn; ++turns) {
    std::optional<Square> found;
    for_each_square(overlap(box, grown(box_of(knights.front()), Int128{2} * turns)),
                    [&](Square square) {
                      const auto arrives = [&](Square knight) {
                        return detail::knight_in_box(box, knight, square) <= turns;
                      };
                      if (found && legal_squares.contains(*found)) return;
                      if (std::ranges::all_of(knights, arrives)) found = square;
                    });
    if (found) return found;
  }
  return std::nullopt;
}

}  // namespace

Square knights_centre(const Box& box, std::span<const Square> knights) {
  if (const auto square = early_meeting(box, knights)) return *square;
  const std::vector<Square> extremes = outermost(knights);
  std::int64_t fewest = first_regular_turn;
  std::int64_t enough = 2 * max_coordinate;
  while (fewest < enough) {
    const std::int64_t turns = fewest + (enough - fewest) / 2;
    if (reachable_by_all(box, extremes, turns)) {
      enough = turns;
    } else {
      fewest = turns + 1;
    }
  }
  const auto legal = reachable_by_all(overlap(box, legal_squares), extremes, fewest);
  return legal ? *legal : reachable_by_all(box, extremes, fewest).value();
}

}  // namespace knightpath::formula
