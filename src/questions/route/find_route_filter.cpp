#include "questions/route/find_route_filter.hpp"

#include <knightpath/distance.hpp>
#include <utility>

#include "plan/windows.hpp"
#include "search/open_board.hpp"
#include "search/search.hpp"
#include "support/limits.hpp"

namespace knightpath::query {
namespace {

using Admits = decltype(detail::RouteFilter::admits);

Admits by_map(DistanceMap to_end) {
  return [to_end = std::move(to_end)](Square square, std::int64_t moves) {
    return to_end(square) == moves;
  };
}

/// Admits squares on a walled board of which there is no map. The open board's distance rules most
/// out. To rule one in takes a question of its own, so each such question covers a straight run.
class WithoutMap {
 public:
  WithoutMap(const Board& board, Square to, DeadEnds dead_ends, Options options)
      : board_(without_coordinate_limit(board)),
        to_(to),
        dead_ends_(dead_ends),
        options_(std::move(options)),
        open_distance_(search::OpenBoard(terrain_of(board).box(), options_).map_from(to)) {}

  bool operator()(Square square, std::int64_t moves) {
    if (!may_lead_on(square, moves)) return false;
    if (dead_ends_ == DeadEnds::allowed) return true;
    const Offset jump = square - last_;
    if (moves != last_moves_ - 1 || jump != run_jump_ || run_left_ == 0) {
      if (distance(board_, square, to_, options_) != moves) return false;
      run_jump_ = jump;
      run_left_ = 1 + (moves == last_moves_ - 1 && LeaperJumps(options_.piece).contains(jump)
                           ? run_beyond(square, moves)
                           : 0);
    }
    --run_left_;
    last_ = square;
    last_moves_ = moves;
    return true;
  }

 private:
  [[nodiscard]] bool may_lead_on(Square square, std::int64_t moves) const {
    return open_distance_(square).value_or(moves + 1) <= moves && !board_.is_blocked(square);
  }

  /// How many more times `run_jump_` can surely be repeated, found by doubling.
  [[nodiscard]] std::int64_t run_beyond(Square square, std::int64_t moves) const {
    std::int64_t sure = 0;
    for (std::int64_t length = 1; may_lead_on(square = square + run_jump_, moves - length);
         ++length) {
      if (length < 4 * (sure + 1)) continue;
      if (distance(board_, square, to_, options_) != moves - length) break;
      sure = length;
    }
    return sure;
  }

  Board board_;
  Square to_;
  DeadEnds dead_ends_;
  Options options_;
  DistanceMap open_distance_;
  Square last_;
  std::int64_t last_moves_ = 0;
  Offset run_jump_;
  std::int64_t run_left_ = 0;
};

}  // namespace

std::optional<detail::RouteFilter> find_route_filter(const Board& board, Square from, Square to,
                                                     DeadEnds dead_ends, const Options& options,
                                                     SearchCache& cache) {
  const Terrain& terrain = terrain_of(board);
  const auto corridor = [&](Moves moves, Admits admits) -> std::optional<detail::RouteFilter> {
    if (!moves) return std::nullopt;
    require_route_length(*moves, options);
    return detail::RouteFilter{
        from, to, *moves, options.piece, std::move(admits), area(terrain.box())};
  };
  Box window = terrain.box();
  if (!is_searched_whole(terrain) || !terrain.has_walls()) {
    const Moves moves = distance(board, from, to, options);
    if (!moves) return std::nullopt;
    require_route_length(*moves, options);
    window = corridor_window(terrain, from, to, *moves, options.piece);
    const Strategy strategy =
        choose_strategy(terrain, window, static_cast<double>(*moves), options);
    if (strategy == Strategy::guided) {
      return corridor(moves, WithoutMap(board, to, dead_ends, options));
    }
    if (strategy == Strategy::formula || strategy == Strategy::strip) {
      return corridor(moves, by_map(search::OpenBoard(terrain.box(), options).map_from(to)));
    }
  }
  const auto search = cache.search_from(board, window, to, options);
  return corridor(search->reach(from),
                  by_map([search](Square square) { return search->at(square); }));
}

}  // namespace knightpath::query
