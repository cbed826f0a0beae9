#include "search/sparse/steering.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "search/sparse/table_search.hpp"

namespace knightpath::search {
namespace {

/// Grows the search round one end until it holds about this many squares, or its rim is too long to
/// pair with another.
void grow(TableSearch& search, std::size_t squares, std::int64_t greatest_radius, Budget& budget) {
  constexpr std::size_t longest_rim = 1024;
  while (search.size() < squares && search.radius() < greatest_radius &&
         search.rim().size() < longest_rim && budget.fits(2 * search.next_level_bytes()) &&
         search.spread(search.radius() + 1, budget)) {
  }
}

/// The pairs of squares, one from each rim, that are nearest on the open board.
std::vector<std::pair<Square, Square>> best_crossings(const OpenBoard& open,
                                                      const TableSearch& start,
                                                      const TableSearch& end, Budget& budget) {
  std::vector<std::pair<Square, Square>> best;
  std::int64_t fewest = 0;
  for (const Square exit : start.rim()) {
    const DistanceMap from_exit = open.map_from(exit);
    for (const Square entry : end.rim()) {
      budget.spend(open.lookup_cost());
      const Moves moves = from_exit(entry);
      if (!moves) continue;
      if (best.empty() || *moves < fewest) {
        best.clear();
        fewest = *moves;
      }
      if (moves == fewest) best.emplace_back(exit, entry);
    }
  }
  return best;
}

struct Round {
  std::size_t squares;
  unsigned attempts;
};

}  // namespace

std::optional<Waypoints> steer_round_walls(const MoveGraph& graph, const OpenBoard& open,
                                           Square from, Square to, const Allowance& allowance) {
  Budget& budget = allowance.budget();
  const Moves open_moves = open.map_from(from)(to);
  if (!open_moves) return Waypoints{};
  // Under half the distance, the two neighbourhoods cannot overlap.
  const std::int64_t greatest_radius = (*open_moves - 1) / 2;
  const MoveGraph reversed = graph.reversed();
  TableSearch start(graph, std::array{from}, budget);
  TableSearch end(reversed, std::array{to}, budget);
  for (const auto [squares, attempts] : {Round{1, 1}, {64, 3}, {2048, 6}, {32768, 24}}) {
    grow(start, squares, greatest_radius, budget);
    grow(end, squares, greatest_radius, budget);
    const std::size_t pairs = start.rim().size() * end.rim().size();
    if (static_cast<double>(pairs * open.lookup_cost()) > allowance.units_left()) break;
    const auto crossings = best_crossings(open, start, end, budget);
    if (crossings.empty()) return Waypoints{};
    for (unsigned attempt = 0; attempt < attempts && !allowance.is_spent(); ++attempt) {
      const auto [exit, entry] = crossings[attempt * crossings.size() / attempts];
      const Waypoints middle =
          waypoints_between_walls(graph, open, exit, entry, attempt, allowance);
      if (middle.empty()) continue;
      Waypoints route = descend(start.distances(), reversed, exit, budget);
      std::ranges::reverse(route);
      route.insert(route.end(), middle.begin() + 1, middle.end());
      const Waypoints last = descend(end.distances(), graph, entry, budget);
      route.insert(route.end(), last.begin() + 1, last.end());
      return route;
    }
  }
  return std::nullopt;
}

}  // namespace knightpath::search
