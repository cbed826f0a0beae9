#include "query/corridor.hpp"

#include <knightpath/distance.hpp>
#include <utility>

#include "formula/open_metric.hpp"
#include "model/limits.hpp"
#include "query/distance_map.hpp"
#include "query/windows.hpp"
#include "search/search.hpp"

namespace knightpath::query {
namespace {

using Admits = decltype(detail::Corridor::admits);

Admits by_map(DistanceMap to_end) {
  return [to_end = std::move(to_end)](Square square, std::int64_t moves) {
    return to_end(square) == moves;
  };
}

/// With no map of the walled board, the open board's distance is a lower bound to go by.
Admits by_lower_bound(const Board& board, Square to, DeadEnds dead_ends, const Options& options) {
  return [=, bound = open_distance_map(terrain_of(board).box(), to, options)](Square square,
                                                                              std::int64_t moves) {
    const Moves least = bound(square);
    if (!least || *least > moves || board.is_blocked(square)) return false;
    return dead_ends == DeadEnds::allowed || distance(board, square, to, options) == moves;
  };
}

}  // namespace

std::optional<detail::Corridor> find_corridor(const Board& board, Square from, Square to,
                                              DeadEnds dead_ends, const Options& options,
                                              SearchCache& cache) {
  const Terrain& terrain = terrain_of(board);
  const auto corridor = [&](Moves moves, Admits admits) -> std::optional<detail::Corridor> {
    if (!moves) return std::nullopt;
    require_route_length(*moves, options);
    return detail::Corridor{
        from, to, *moves, options.piece, std::move(admits), area(terrain.box())};
  };
  const Strategy strategy = choose_strategy(terrain, options);
  if (strategy == Strategy::formula || strategy == Strategy::strip) {
    const DistanceMap to_end = open_distance_map(terrain.box(), to, options);
    return corridor(to_end(from), by_map(to_end));
  }

  Box window = terrain.box();
  if (!is_searched_whole(terrain)) {
    const Moves moves = distance(board, from, to, options);
    if (!moves) return std::nullopt;
    require_route_length(*moves, options);
    window = corridor_window(terrain, from, to, *moves, options.piece);
    if (choose_strategy(terrain, window, static_cast<double>(*moves), options) ==
        Strategy::guided) {
      return corridor(moves, by_lower_bound(board, to, dead_ends, options));
    }
  }
  const auto search = cache.search_from(board, window, to, options);
  return corridor(search->reach(from),
                  by_map([search](Square square) { return search->at(square); }));
}

}  // namespace knightpath::query
