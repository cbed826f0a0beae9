#include <algorithm>
#include <map>
#include <numeric>

#include "plan/planner.hpp"
#include "plan/windows.hpp"
#include "search/open_board.hpp"

namespace knightpath {

bool Planner::is_worth_sharing(std::size_t targets) const {
  // A flood from one end costs as much as many from both, which skip most of the board.
  return targets > (floods() && strategy() == Strategy::search ? 8 : 2);
}

DistanceMap Planner::shared_map(Square source, std::span<const Square> targets) {
  const Box window = window_round(graph_, hull(box_of(source), hull(targets)), budget_);
  const Strategy chosen = strategy(window, static_cast<double>(targets.size()));
  if (chosen == Strategy::formula || chosen == Strategy::strip) {
    return search::OpenBoard(graph_.box(), graph_.leaper().value(), budget_).map_from(source);
  }
  if (chosen != Strategy::search || !budget_.fits(search_bytes(window))) return nullptr;
  const auto search = search_from(window, source);
  for (const Square target : targets) {
    budget_.spend();
    if (!is_plainly_hopeless(source, target)) search->reach(target, budget_);
  }
  return [search](Square square) { return search->at(square); };
}

std::vector<Moves> Planner::distances_from(Square source, std::span<const Square> targets) {
  const bool is_arithmetic = strategy() == Strategy::formula;
  const bool shares = is_worth_sharing(targets.size()) && !graph_.terrain().is_wall(source);
  const DistanceMap map = shares ? shared_map(source, targets) : nullptr;
  const std::uint64_t cost =
      is_arithmetic ? formula::OpenMetric::lookup_cost(graph_.box(), graph_.leaper().value()) : 1;
  std::vector<Moves> result;
  result.reserve(targets.size());
  std::map<Square, Moves> known;
  ProgressMeter meter(budget_, static_cast<double>(targets.size()));
  for (const Square target : targets) {
    budget_.spend(cost);
    if (map) {
      result.push_back(map(target));
    } else {
      const auto [entry, is_new] = known.try_emplace(target);
      if (is_new) entry->second = distance(source, target);
      result.push_back(entry->second);
    }
    meter.advance();
  }
  return result;
}

std::optional<std::size_t> Planner::nearest(Square source, std::span<const Square> targets) {
  if (graph_.terrain().is_wall(source)) return std::nullopt;
  std::optional<std::size_t> best;
  std::int64_t fewest = search::Search::everywhere;
  const auto consider = [&](std::size_t index, Moves moves) {
    budget_.spend();
    if (!moves || std::pair(*moves, index) >= std::pair(fewest, best.value_or(SIZE_MAX))) return;
    best = index;
    fewest = *moves;
  };
  const Box window = window_round(graph_, hull(box_of(source), hull(targets)), budget_);
  if (strategy(window, static_cast<double>(targets.size())) == Strategy::search &&
      budget_.fits(search_bytes(window))) {
    // The targets are looked at only as often as the radius doubles.
    const auto search = search_from(window, source);
    for (std::int64_t radius = 1;; radius *= 2) {
      const bool has_more = search->spread(radius, budget_);
      for (std::size_t index = 0; index < targets.size(); ++index) {
        consider(index, search->at(targets[index]));
      }
      if (fewest <= radius || !has_more) return best;
    }
  }
  // Those that look nearest go first, so that most of the others need no question.
  const auto least_moves = [&](std::size_t index) {
    return graph_.piece().least_moves(targets[index] - source);
  };
  std::vector<std::size_t> order(targets.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, least_moves);
  for (const std::size_t index : order) {
    if (least_moves(index) > fewest) break;
    consider(index, distance(source, targets[index]));
  }
  return best;
}

}  // namespace knightpath
