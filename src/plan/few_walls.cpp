#include <limits>
#include <utility>

#include "plan/planner.hpp"
#include "search/route_steps.hpp"
#include "search/sparse/best_first.hpp"
#include "search/sparse/cage.hpp"
#include "search/sparse/detour.hpp"
#include "search/sparse/steering.hpp"

namespace knightpath {
namespace {

Route route_via(const search::Waypoints& waypoints, const search::OpenBoard& open) {
  if (waypoints.empty()) return {};
  std::vector<Route> legs;
  for (std::size_t index = 1; index < waypoints.size(); ++index) {
    legs.push_back(route_of_leg(open.leg(waypoints[index - 1], waypoints[index]).value()));
  }
  return joined_route(std::move(legs));
}

}  // namespace

/// Each stage is exact or passes the question on, and the cheapest come first.
Route Planner::route_among_few_walls(Square from, Square to) {
  const search::OpenBoard open(graph_.box(), graph_.leaper().value(), budget_);
  const auto is_caged = [&](double most_bytes) {
    return search::is_caged(graph_, from, to, most_bytes, budget_) ||
           search::is_caged(graph_, to, from, most_bytes, budget_);
  };
  if (open.has_cheap_maps()) {
    std::optional<formula::Leg> leg = open.leg(from, to);
    if (!leg) return {};
    if (!leg->passes_any(graph_.terrain().wall_list(), budget_)) {
      return route_of_leg(std::move(*leg));
    }
  }
  constexpr double quick_flood_bytes = 32 << 20;
  if (is_caged(quick_flood_bytes)) return {};
  if (open.has_cheap_maps()) {
    auto waypoints = search::steer_round_walls(graph_, open, from, to, budget_);
    if (!waypoints) waypoints = search::detour_round_walls(graph_, open, from, to, budget_);
    if (waypoints) return route_via(*waypoints, open);
    if (search::is_cut_off(graph_, open.map_from(from), from, to, budget_)) return {};
  }
  if (is_caged(std::numeric_limits<double>::infinity())) return {};
  return listed_route(search::best_first_route(graph_, from, to, budget_));
}

}  // namespace knightpath
