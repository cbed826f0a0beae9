#include "questions/costs/cost_bound.hpp"

namespace knightpath {

CostBound::CostBound(const detail::CostData& costs, std::span<const Square> sources, Square to,
                     Planner& planner)
    : costs_(costs) {
  constexpr double bytes_with_search = 32;
  if (costs.least == 0 || !planner.budget().fits(bytes_with_search * area(costs.box))) return;
  const Route shortest = planner.route(sources.front(), to);
  if (!shortest) return;
  for (Route::Iterator square = ++shortest.begin(); square != shortest.end(); ++square) {
    most_cost_ += costs.cells[index_in(costs.box, *square)];
  }
  // With so much to spare, the search would reach nearly the same squares.
  if (most_cost_ >= 2 * costs.least * shortest.moves()) return;
  const std::int64_t most_moves = most_cost_ / costs.least;
  const Box near = grown(box_of(to), Int128{most_moves} * planner.graph().piece().reach());
  moves_left_ = planner.reversed().field({&to, 1}, overlap(near, costs.box), most_moves);
}

}  // namespace knightpath
