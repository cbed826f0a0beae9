#pragma once

#include <knightpath/stops.hpp>
#include <optional>
#include <vector>

#include "board/square_set.hpp"

namespace knightpath {

/// A question about stops, or what is left of one partway along a route.
struct StopsQuestion {
  Square from;
  std::vector<Square> stops;
  Order order = Order::given;
  /// Where to go after the stops.
  std::optional<Square> home = std::nullopt;
  /// The pieces that are gone from a position.
  SquareSet captured = 0;
};

}  // namespace knightpath
