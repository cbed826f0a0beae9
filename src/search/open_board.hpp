#pragma once

#include <optional>

#include "formula/leg.hpp"
#include "formula/open_metric.hpp"
#include "search/strip.hpp"

namespace knightpath::search {

/// A leaper's distances on an open board of any size, by formula or, on a narrow strip, by a
/// certified search.
class OpenBoard {
 public:
  /// The budget must outlive it, though not its maps.
  OpenBoard(const Box& box, Leaper piece, Budget& budget)
      : box_(box), piece_(piece), budget_(budget) {
    if (formula::OpenMetric::covers(box, piece)) metric_.emplace(box, piece);
  }

  [[nodiscard]] Leaper piece() const { return piece_; }

  [[nodiscard]] DistanceMap map_from(Square source) const {
    return metric_ ? metric_->map_from(source) : strip_distances(box_, piece_, source, budget_);
  }

  /// About what making a map costs, in look-ups.
  [[nodiscard]] std::int64_t map_cost() const {
    const std::int64_t b = piece_.b();
    return metric_ ? 4 : 16 * b * b * b;
  }

  /// Steering round walls makes thousands of maps, which on a long leaper's strip is too slow.
  [[nodiscard]] bool has_cheap_maps() const { return map_cost() <= 100'000; }

  /// The budget's units for one look-up in a map.
  [[nodiscard]] std::uint64_t lookup_cost() const {
    return metric_ ? formula::OpenMetric::lookup_cost(box_, piece_) : 1;
  }

  /// Nothing if there is no route.
  [[nodiscard]] std::optional<formula::Leg> leg(Square from, Square to) const {
    budget_.spend(lookup_cost());
    DistanceMap from_end = map_from(to);
    const Moves moves = from_end(from);
    if (!moves) return std::nullopt;
    return formula::Leg{box_,         piece_, from, to, *moves, map_from(from), std::move(from_end),
                        lookup_cost()};
  }

 private:
  Box box_;
  Leaper piece_;
  Budget& budget_;
  std::optional<formula::OpenMetric> metric_;
};

}  // namespace knightpath::search
