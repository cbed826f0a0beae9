#pragma once

#include <knightpath/options.hpp>
#include <optional>

#include "formula/leg.hpp"
#include "formula/open_metric.hpp"
#include "search/strip.hpp"

namespace knightpath::search {

/// Distances on an open board of any size, by formula or, on a narrow strip, by a certified search.
class OpenBoard {
 public:
  /// The options must outlive it, though not its maps.
  OpenBoard(const Box& box, const Options& options) : box_(box), options_(options) {
    if (formula::OpenMetric::covers(box, options.piece)) metric_.emplace(box, options.piece);
  }

  [[nodiscard]] Leaper piece() const { return options_.piece; }

  [[nodiscard]] DistanceMap map_from(Square source) const {
    return metric_ ? metric_->map_from(source) : strip_distances(box_, source, options_);
  }

  /// About what making a map costs, in look-ups.
  [[nodiscard]] std::int64_t map_cost() const {
    const std::int64_t b = piece().b();
    return metric_ ? 4 : 16 * b * b * b;
  }

  /// Nothing if there is no route.
  [[nodiscard]] std::optional<formula::Leg> leg(Square from, Square to) const {
    DistanceMap from_end = map_from(to);
    const Moves moves = from_end(from);
    if (!moves) return std::nullopt;
    return formula::Leg{box_, piece(), from, to, *moves, map_from(from), std::move(from_end)};
  }

 private:
  Box box_;
  const Options& options_;
  std::optional<formula::OpenMetric> metric_;
};

}  // namespace knightpath::search
