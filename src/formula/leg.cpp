#include "formula/leg.hpp"

#include "formula/leaper_plane.hpp"

namespace knightpath::formula {
namespace {

/// `value` * `part` / `whole`, to the nearest integer.
std::int64_t scaled(std::int64_t value, std::int64_t part, std::int64_t whole) {
  return static_cast<std::int64_t>(floor_div(Int128{value} * part + whole / 2, whole));
}

/// Jumps played in proportion stay within a + b of the straight line, so the rings stay small.
Square nearest_on_route(const Leg& leg, Square centre, Budget& budget) {
  for (std::int64_t radius = 0;; ++radius) {
    const Box ring = grown(box_of(centre), radius);
    const Box inside = overlap(ring, leg.box);
    for (std::int64_t y = inside.min_y; y <= inside.max_y; ++y) {
      const std::int64_t stride = y == ring.min_y || y == ring.max_y ? 1 : 2 * radius;
      for (std::int64_t x = ring.min_x; x <= ring.max_x; x += stride) {
        budget.spend(leg.lookup_cost);
        if (leg.passes({x, y})) return {x, y};
      }
    }
  }
}

}  // namespace

bool Leg::passes(Square square) const {
  const Moves before = from_start(square);
  return before && from_end(square) == moves - *before;
}

bool Leg::may_enter(const Box& part) const {
  const Piece mover(piece);
  return mover.least_moves(gap_to(part, from)) <= moves - mover.least_moves(gap_to(part, to));
}

Square Leg::after_shares(const std::array<std::int64_t, 4>& shares, std::int64_t whole) const {
  const Tally tally = LeaperPlane(piece).tallies(to - from).front();
  Square square = from;
  for (std::size_t kind = 0; kind < tally.size(); ++kind) {
    const std::int64_t times = scaled(tally[kind].times, shares[kind], whole);
    square = square + Offset{tally[kind].jump.dx * times, tally[kind].jump.dy * times};
  }
  return square;
}

Square Leg::square_at(std::int64_t step, Budget& budget) const {
  if (step == 0) return from;
  Square square = after_shares({step, step, step, step}, moves);
  if (!legal_squares.contains(square) || !passes(square)) {
    const auto [dx, dy] = to - from;
    square = nearest_on_route(
        *this, from + Offset{scaled(dx, step, moves), scaled(dy, step, moves)}, budget);
  }
  const LeaperJumps jumps(piece);
  std::int64_t reached = from_start(square).value();
  while (reached != step) {
    budget.spend(lookup_cost * jumps.size());
    square = reached > step ? step_to_distance(from_start, jumps, square, --reached)
                            : step_to_distance(from_end, jumps, square, moves - ++reached);
  }
  return square;
}

}  // namespace knightpath::formula
