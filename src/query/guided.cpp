#include "query/guided.hpp"

#include <algorithm>
#include <utility>

#include "query/route_plan.hpp"
#include "query/strategy.hpp"
#include "search/best_first.hpp"
#include "search/search.hpp"
#include "search/steering.hpp"

namespace knightpath::query {
namespace {

using formula::Leg;
using formula::OpenMetric;

Route route_through(const search::Waypoints& waypoints, const OpenMetric& metric) {
  if (waypoints.empty()) return {};
  std::vector<Leg> legs;
  for (std::size_t index = 1; index < waypoints.size(); ++index) {
    const Square from = waypoints[index - 1];
    legs.push_back(
        Leg::between(metric, from, waypoints[index], metric(from, waypoints[index]).value()));
  }
  return route_of_legs(std::move(legs));
}

/// Whether a search has reached any square of the window outside `inner`.
bool has_left(const search::Search& search, const Box& inner, const Box& window) {
  bool left = false;
  for (const Box& side : {Box{window.min_x, inner.min_x - 1, window.min_y, window.max_y},
                          Box{inner.max_x + 1, window.max_x, window.min_y, window.max_y},
                          Box{window.min_x, window.max_x, window.min_y, inner.min_y - 1},
                          Box{window.min_x, window.max_x, inner.max_y + 1, window.max_y}}) {
    for_each_square(side, [&](Square square) { left = left || search.at(square); });
  }
  return left;
}

/// Whether walls shut `end` in, away from `other`. Floods ever larger squares round it, up to the
/// size that so many walls could enclose.
bool is_caged(const Board& board, Square end, Square other, const Options& options) {
  const Terrain& terrain = terrain_of(board);
  const std::int64_t b = options.piece.b();
  const std::int64_t widest_cage = b * std::ssize(terrain.listed_walls());
  constexpr double most_bytes = 1 << 28;
  for (std::int64_t radius = 16 * b; radius < 4 * widest_cage; radius *= 4) {
    const Box inner = grown(box_of(end), radius);
    const Box window = overlap(terrain.box(), grown(inner, b));
    // A cage that the last square did not hold has a wall for each jump across it.
    const auto is_near = [&window](Square wall) { return window.contains(wall); };
    if (std::ranges::count_if(terrain.listed_walls(), is_near) < radius / (4 * b)) continue;
    const double bytes = search_bytes(terrain, window, options);
    if (window.contains(other) || bytes > most_bytes || !fits_memory(2 * bytes, options)) break;
    const auto search = SearchCache().search_from(board, window, end, options);
    search->spread(search::Search::everywhere);
    if (!has_left(*search, inner, window)) return true;
  }
  return false;
}

}  // namespace

std::optional<Route> guided_route(const Board& board, Square from, Square to, const Box& window,
                                  double window_bytes, const Options& options) {
  const Terrain& terrain = terrain_of(board);
  if (choose_strategy(terrain, window, 1, options) != Strategy::guided) return std::nullopt;
  if (is_caged(board, from, to, options) || is_caged(board, to, from, options)) return Route{};
  if (OpenMetric::covers(terrain.box(), options.piece)) {
    const OpenMetric metric(terrain.box(), options.piece);
    if (const auto waypoints = search::steer_round_walls(terrain, metric, from, to, options)) {
      return route_through(*waypoints, metric);
    }
  }
  if (fits_memory(window_bytes, options)) return std::nullopt;
  return listed_route(search::best_first_route(terrain, from, to, options));
}

Board without_idle_walls(const Board& board, Square from, Square to, const Options& options) {
  const Terrain& terrain = terrain_of(board);
  if (choose_strategy(terrain, options) != Strategy::guided ||
      !OpenMetric::covers(terrain.box(), options.piece)) {
    return board;
  }
  const OpenMetric metric(terrain.box(), options.piece);
  const Leg leg = Leg::between(metric, from, to, metric(from, to).value_or(0));
  const bool walls_matter =
      std::ranges::any_of(terrain.listed_walls(), [&leg](Square wall) { return leg.passes(wall); });
  return walls_matter ? board : Board(board.bounds());
}

}  // namespace knightpath::query
