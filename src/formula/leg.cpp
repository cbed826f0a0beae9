#include "formula/leg.hpp"

#include <algorithm>

#include "formula/jump_lattice.hpp"
#include "formula/leaper_plane.hpp"

namespace knightpath::formula {
namespace {

/// `value` * `part` / `whole`, to the nearest integer.
std::int64_t scaled(std::int64_t value, std::int64_t part, std::int64_t whole) {
  return static_cast<std::int64_t>(floor_div(Int128{value} * part + whole / 2, whole));
}

/// Jumps played in proportion stay within a few jumps of the straight line, so the rings stay
/// small.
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

/// The jumps of a shortest route; for a piece that is no leaper, all but a few of them.
Tally main_jumps(const Piece& piece, Offset offset) {
  if (const auto leaper = piece.leaper_in_the_open()) {
    return LeaperPlane(*leaper).tallies(offset).front();
  }
  const FractionalRoute route = fractional_route(piece.jumps(), offset).value();
  Tally tally{};
  for (std::size_t kind = 0; kind < route.jumps.size(); ++kind) {
    tally[kind] = {route.jumps[kind],
                   static_cast<std::int64_t>(route.numerators[kind] / route.denominator)};
  }
  return tally;
}

}  // namespace

bool Leg::passes(Square square) const {
  const Moves before = from_start(square);
  return before && to_end(square) == moves - *before;
}

bool Leg::may_be_stopped_by(Square wall) const {
  return passes(wall) || std::ranges::any_of(piece.passed_squares(), [&](Offset passed) {
           return passes(wall + Offset{-passed.dx, -passed.dy});
         });
}

std::vector<Square> Leg::walls_in_the_way(const WallList& walls, Budget& budget,
                                          std::size_t most) const {
  std::vector<Square> found;
  const auto may_matter = [&](const Box& part) {
    const Box near = piece.passed_squares().empty() ? part : grown(part, 1);
    return found.size() < most &&
           piece.least_moves(gap_to(near, from)) <= moves - piece.least_moves(gap_to(near, to));
  };
  walls.for_each_where(may_matter, [&](Square wall) {
    budget.spend(lookup_cost);
    if (found.size() < most && may_be_stopped_by(wall)) found.push_back(wall);
  });
  return found;
}

bool Leg::stays_in(const Box& board) const {
  return board == box || is_inside(holding_routes(from, to, moves, piece.reach()), board);
}

Square Leg::on_line(std::int64_t step) const {
  const auto [dx, dy] = to - from;
  return from + Offset{scaled(dx, step, moves), scaled(dy, step, moves)};
}

Square Leg::after_shares(const std::array<std::int64_t, 4>& shares, std::int64_t whole) const {
  const Tally tally = main_jumps(piece, to - from);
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
    square = nearest_on_route(*this, on_line(step), budget);
  }
  const Piece backward = piece.reversed();
  std::int64_t reached = from_start(square).value();
  while (reached != step) {
    budget.spend(lookup_cost * piece.jumps().size());
    square = reached > step ? step_to_distance(from_start, backward.jumps(), square, --reached)
                            : step_to_distance(to_end, piece.jumps(), square, moves - ++reached);
  }
  return square;
}

}  // namespace knightpath::formula
