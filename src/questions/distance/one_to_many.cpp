#include "questions/distance/one_to_many.hpp"

#include <knightpath/distance.hpp>

#include "plan/plan.hpp"
#include "plan/windows.hpp"
#include "search/open_board.hpp"
#include "search/search.hpp"
#include "support/limits.hpp"

namespace knightpath::query {

DistanceMap shared_distance_map(const Board& board, Square source, std::span<const Square> targets,
                                const Options& options) {
  const Terrain& terrain = terrain_of(board);
  const Box window = exact_window(terrain, hull(box_of(source), hull(targets)), options.piece);
  const Strategy strategy =
      choose_strategy(terrain, window, static_cast<double>(targets.size()), options);
  if (strategy == Strategy::formula || strategy == Strategy::strip) {
    return search::OpenBoard(terrain.box(), options).map_from(source);
  }
  if (strategy == Strategy::guided ||
      !fits_memory(search_bytes(terrain, window, options), options)) {
    return nullptr;
  }
  const auto search = SearchCache().search_from(board, window, source, options);
  for (const Square target : targets) {
    if (!terrain.is_wall(target)) search->reach(target);
  }
  return [search](Square square) { return search->at(square); };
}

std::vector<Moves> distances_from(const Board& board, Square source,
                                  std::span<const Square> targets, const Options& options) {
  // One search from the source costs about as much as two from both ends.
  const bool worth_sharing = targets.size() > 2 && !board.is_blocked(source);
  const DistanceMap map =
      worth_sharing ? shared_distance_map(board, source, targets, options) : nullptr;
  std::vector<Moves> result;
  result.reserve(targets.size());
  for (const Square target : targets) {
    result.push_back(map ? map(target) : distance(board, source, target, options));
  }
  return result;
}

}  // namespace knightpath::query
