#include "search/open_board.hpp"

#include <utility>

namespace knightpath::search {

OpenBoard::OpenBoard(const Box& box, const Piece& piece, Budget& budget)
    : box_(box), piece_(piece.leaper() ? Piece(piece.leaper().value()) : piece), budget_(&budget) {
  const Leaper leaper = piece.leaper_in_the_open().value();
  if (formula::OpenMetric::covers(box, leaper)) metric_.emplace(box, leaper);
}

std::optional<OpenBoard> OpenBoard::with_cheap_maps(const MoveGraph& graph, Budget& budget) {
  if (!graph.piece().leaper_in_the_open()) {
    const formula::JumpTable* table = formula::JumpTable::of(graph.piece(), budget);
    return table != nullptr ? std::optional(OpenBoard(graph.piece(), *table, budget))
                            : std::nullopt;
  }
  OpenBoard open(graph.box(), graph.piece(), budget);
  constexpr double bytes_per_lookup = 16;
  const bool is_cheap = open.map_cost() <= 100'000 &&
                        budget.fits(bytes_per_lookup * static_cast<double>(open.map_cost()));
  return is_cheap ? std::optional(std::move(open)) : std::nullopt;
}

DistanceMap OpenBoard::map_from(Square source) const {
  if (table_ == nullptr) return map_to(source);
  return [owner = piece_, table = table_, source](Square square) {
    return table->distance(square - source);
  };
}

DistanceMap OpenBoard::map_to(Square target) const {
  if (metric_) return metric_->map_from(target);
  if (table_ == nullptr) {
    return strip_distances(box_, piece_.leaper_in_the_open().value(), target, Allowance(*budget_));
  }
  return [owner = piece_, table = table_, target](Square square) {
    return table->distance(target - square);
  };
}

std::int64_t OpenBoard::map_cost() const {
  const std::int64_t b = piece_.reach();
  return metric_ || table_ != nullptr ? 4 : 16 * b * b * b;
}

std::uint64_t OpenBoard::lookup_cost() const {
  if (metric_) return formula::OpenMetric::lookup_cost(box_, metric_->piece());
  return table_ != nullptr ? 4 : 1;
}

std::optional<formula::Leg> OpenBoard::leg(Square from, Square to, DistanceMap to_end) const {
  budget_->spend(lookup_cost());
  if (!to_end) to_end = map_to(to);
  const Moves moves = to_end(from);
  if (!moves) return std::nullopt;
  return formula::Leg{box_,         piece_, from, to, *moves, map_from(from), std::move(to_end),
                      lookup_cost()};
}

}  // namespace knightpath::search
