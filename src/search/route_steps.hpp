#pragma once

#include <knightpath/route.hpp>
#include <vector>

#include "formula/leg.hpp"
#include "formula/mixed_run.hpp"
#include "support/access.hpp"

namespace knightpath {

/// What a `Route` holds: a rule for its next square.
class detail::RouteSteps {
 public:
  RouteSteps(Square start, std::int64_t moves) : start_(start), moves_(moves) {}
  virtual ~RouteSteps() = default;

  [[nodiscard]] Square start() const { return start_; }
  [[nodiscard]] std::int64_t moves() const { return moves_; }

  /// The square after `here`, which is `step` moves in and was reached by `last_jump`.
  [[nodiscard]] virtual Square next(Square here, std::int64_t step, Offset last_jump) const = 0;

  /// The square `step` moves in, on this route or on another as short.
  [[nodiscard]] virtual Square square_at(std::int64_t step, Budget& budget) const;

 private:
  Square start_;
  std::int64_t moves_;
};

/// No squares give the empty route.
Route listed_route(std::vector<Square> squares);

Route route_of_run(const MixedRun& run);

/// Each route starts where the last one ends. There is at least one, and their total fits 63 bits.
/// If any is empty, so is the result.
Route joined_route(std::vector<Route> parts);

Route route_of_leg(formula::Leg leg);

/// Downhill from `start`, which has a distance, to the map's source.
Route descending_route(DistanceMap distance, MoveGraph graph, Square start);

/// A route that ends at `end`, drawn out to `turns` by going back and forth between there and
/// `side_square`, which for a piece that waits is `end` itself.
Route padded_route(const Route& route, std::int64_t turns, Square end, Square side_square);

}  // namespace knightpath
