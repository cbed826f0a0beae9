#pragma once

#include <array>

#include "board/descent.hpp"

namespace knightpath::formula {

/// Two squares of an open board and all the shortest routes between them.
struct Leg {
  Box box;
  Leaper piece;
  Square from;
  Square to;
  std::int64_t moves;
  DistanceMap from_start;
  DistanceMap from_end;
  /// The budget's units for one look-up in those.
  std::uint64_t lookup_cost;

  /// Whether some shortest route lands there.
  [[nodiscard]] bool passes(Square square) const;

  /// Visits the walls that some shortest route lands on.
  template <class Visit>
  void for_each_wall_passed(const WallList& walls, Budget& budget, Visit visit) const {
    walls.for_each_where([this](const Box& part) { return may_enter(part); },
                         [&](Square wall) {
                           budget.spend(lookup_cost);
                           if (passes(wall)) visit(wall);
                         });
  }

  [[nodiscard]] bool passes_any(const WallList& walls, Budget& budget) const {
    bool found = false;
    walls.for_each_where([&](const Box& part) { return !found && may_enter(part); },
                         [&](Square wall) {
                           budget.spend(lookup_cost);
                           found = found || passes(wall);
                         });
    return found;
  }

  /// False if no shortest route lands in the box; true proves nothing.
  [[nodiscard]] bool may_enter(const Box& part) const;

  /// Where the piece is after this share of each kind of jump that the infinite board needs.
  /// Near an edge the square may be on no shortest route.
  [[nodiscard]] Square after_shares(const std::array<std::int64_t, 4>& shares,
                                    std::int64_t whole) const;

  /// A square of a shortest route, `step` moves from the start, found without walking the route.
  [[nodiscard]] Square square_at(std::int64_t step, Budget& budget) const;
};

}  // namespace knightpath::formula
