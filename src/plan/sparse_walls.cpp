#include "plan/sparse_walls.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "plan/plan.hpp"
#include "search/route_steps.hpp"
#include "search/sparse/best_first.hpp"
#include "search/sparse/cage.hpp"
#include "search/sparse/steering.hpp"

namespace knightpath::query {
namespace {

/// Steering makes thousands of maps of the open board, which on a long leaper's strip is too slow.
bool can_steer(const search::OpenBoard& open) { return open.map_cost() <= 100'000; }

Route route_through(const search::Waypoints& waypoints, const search::OpenBoard& open) {
  if (waypoints.empty()) return {};
  std::vector<formula::Leg> legs;
  for (std::size_t index = 1; index < waypoints.size(); ++index) {
    legs.push_back(open.leg(waypoints[index - 1], waypoints[index]).value());
  }
  return route_of_legs(std::move(legs));
}

}  // namespace

std::optional<Route> guided_route(const Board& board, Square from, Square to, const Box& window,
                                  double window_bytes, const Options& options) {
  const Terrain& terrain = terrain_of(board);
  if (choose_strategy(terrain, window, 1, options) != Strategy::guided) return std::nullopt;
  const auto is_caged = [&](double most_bytes) {
    return search::is_caged(terrain, from, to, most_bytes, options) ||
           search::is_caged(terrain, to, from, most_bytes, options);
  };
  constexpr double quick_flood_bytes = 32 << 20;
  if (is_caged(quick_flood_bytes)) return Route{};
  if (const search::OpenBoard open(terrain.box(), options); can_steer(open)) {
    if (const auto waypoints = search::steer_round_walls(terrain, open, from, to, options)) {
      return route_through(*waypoints, open);
    }
  }
  if (is_caged(std::numeric_limits<double>::infinity())) return Route{};

  // If the window can be searched, A* gets about half the time that this would take.
  constexpr double squares_per_step = 1024;
  const auto patience = fits_memory(window_bytes, options)
                            ? std::optional(area(window) / squares_per_step)
                            : std::nullopt;
  auto squares = search::best_first_route(terrain, from, to, patience, options);
  if (!squares) return std::nullopt;
  return listed_route(std::move(*squares));
}

Board without_idle_walls(const Board& board, Square from, Square to, const Options& options) {
  const Terrain& terrain = terrain_of(board);
  const search::OpenBoard open(terrain.box(), options);
  if (choose_strategy(terrain, options) != Strategy::guided || !can_steer(open)) return board;
  const std::optional<formula::Leg> leg = open.leg(from, to);
  const bool walls_matter = leg && std::ranges::any_of(terrain.listed_walls(), [&leg](Square wall) {
                              return leg->passes(wall);
                            });
  return walls_matter ? board : Board(board.bounds());
}

}  // namespace knightpath::query
