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

  /// Whether some shortest route lands there.
  [[nodiscard]] bool passes(Square square) const;

  /// Where the piece is after this share of each kind of jump that the infinite board needs.
  /// Near an edge the square may be on no shortest route.
  [[nodiscard]] Square after_shares(const std::array<std::int64_t, 4>& shares,
                                    std::int64_t whole) const;

  /// A square of a shortest route, `step` moves from the start, found without walking the route.
  [[nodiscard]] Square square_at(std::int64_t step) const;
};

}  // namespace knightpath::formula
