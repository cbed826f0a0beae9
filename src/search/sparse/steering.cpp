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
         search.rim().size() < longest_rim && search.spread(search.radius() + 1, budget)) {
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
      const std::int64_t moves = from_exit(entry).value();
      if (best.empty() || moves < fewest) {
        best.clear();
        fewest = moves;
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
                                           Square from, Square to, Budget& budget) {
  const Moves open_moves = open.map_from(from)(to);
  if (!open_moves) return Waypoints{};
  // Under half the distance, the two neighbourhoods cannot overlap.
  const std::int64_t greatest_radius = (*open_moves - 1) / 2;
  TableSearch start(graph, std::array{from}, budget);
  TableSearch end(graph, std::array{to}, budget);
  for (const auto [squares, attempts] : {Round{1, 1}, {64, 3}, {2048, 6}, {32768, 24}}) {
    // The last ring may take a search to several times `squares`.
    constexpr double bytes_per_square = 256;
    if (!budget.fits(bytes_per_square * static_cast<double>(squares))) break;
    grow(start, squares, greatest_radius, budget);
    grow(end, squares, greatest_radius, budget);
    const auto crossings = best_crossings(open, start, end, budget);
    if (crossings.empty()) return Waypoints{};
    for (unsigned attempt = 0; attempt < attempts; ++attempt) {
      const auto [exit, entry] = crossings[attempt * crossings.size() / attempts];
      const Waypoints middle =
          waypoints_between_walls(graph.terrain(), open, exit, entry, attempt, budget);
      if (middle.empty()) continue;
      Waypoints route = descend(start.distances(), graph, exit, budget);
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
