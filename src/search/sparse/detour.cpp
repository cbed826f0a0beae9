#include "search/sparse/detour.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <vector>

#include "formula/leaper_plane.hpp"

namespace knightpath::search {
namespace {

using formula::Leg;

/// Every square where a shortest route of the infinite board can be after `step` moves; none if
/// they may be many. A route is an ordering of a tally, so this tries each part of each tally.
std::set<Square> squares_after(const Leg& leg, std::int64_t step) {
  constexpr double most_parts = 4096;
  std::set<Square> squares;
  for (formula::Tally tally : formula::LeaperPlane(leg.piece).tallies(leg.to - leg.from)) {
    std::ranges::sort(tally, std::greater{}, &formula::RepeatedJump::times);
    double parts = 1;
    for (const auto& kind : std::span(tally).subspan(1)) {
      parts *= static_cast<double>(kind.times + 1);
    }
    if (parts > most_parts) return {};
    for (std::int64_t part = 0; part < static_cast<std::int64_t>(parts); ++part) {
      Square square = leg.from;
      std::int64_t digits = part;
      std::int64_t left = step;
      for (const auto& [jump, times] : std::span(tally).subspan(1)) {
        const std::int64_t played = std::exchange(digits, digits / (times + 1)) % (times + 1);
        square = square + Offset{jump.dx * played, jump.dy * played};
        left -= played;
      }
      if (left < 0 || left > tally[0].times) continue;
      squares.insert(square + Offset{tally[0].jump.dx * left, tally[0].jump.dy * left});
    }
  }
  return squares;
}

/// Whether every shortest route of the open board meets a wall within a few moves of this one.
bool blocks_every_route(const MoveGraph& graph, const Leg& leg, Square wall, Budget& budget) {
  constexpr std::int64_t moves_either_side = 16;
  const std::int64_t middle = leg.from_start(wall).value();
  std::int64_t step = std::max<std::int64_t>(0, middle - moves_either_side);
  std::set<Square> layer = squares_after(leg, step);
  if (layer.empty()) return false;
  while (!layer.empty() && step++ < std::min(leg.moves, middle + moves_either_side)) {
    for (const Square square : std::exchange(layer, {})) {
      budget.spend(graph.jumps().size() * leg.lookup_cost);
      graph.for_each_move(square, [&](Square next) {
        if (leg.from_end(next) == leg.moves - step) layer.insert(next);
      });
    }
  }
  return layer.empty();
}

/// The open squares a few moves from the wall through which a route is two moves longer.
std::vector<Square> side_steps(const MoveGraph& graph, const Leg& leg, Square wall,
                               Budget& budget) {
  constexpr int most_moves = 6;
  std::vector<Square> found;
  std::set<Square> seen{wall};
  std::vector<Square> rim{wall};
  for (int moves = 0; moves < most_moves; ++moves) {
    for (const Square square : std::exchange(rim, {})) {
      budget.spend(2 * graph.jumps().size() * leg.lookup_cost);
      graph.for_each_move(square, [&](Square next) {
        if (!seen.insert(next).second) return;
        rim.push_back(next);
        if (leg.from_start(next).value() + leg.from_end(next).value() == leg.moves + 2) {
          found.push_back(next);
        }
      });
    }
  }
  return found;
}

}  // namespace

std::optional<Waypoints> detour_round_walls(const MoveGraph& graph, const OpenBoard& open,
                                            Square from, Square to, Budget& budget) {
  const std::optional<Leg> leg = open.leg(from, to);
  if (!leg || formula::LeaperPlane(leg->piece).distance(to - from) != leg->moves) {
    return std::nullopt;
  }
  std::vector<Square> walls;
  leg->for_each_wall_passed(graph.terrain().wall_list(), budget,
                            [&walls](Square wall) { walls.push_back(wall); });
  constexpr std::size_t most_tries = 16;
  walls.resize(std::min(walls.size(), most_tries));
  const auto block = std::ranges::find_if(
      walls, [&](Square wall) { return blocks_every_route(graph, *leg, wall, budget); });
  if (block == walls.end()) return std::nullopt;

  const std::vector<Square> middles = side_steps(graph, *leg, *block, budget);
  for (std::size_t attempt = 0; attempt < std::min(middles.size(), most_tries); ++attempt) {
    const Square middle = middles[attempt * middles.size() / std::min(middles.size(), most_tries)];
    Waypoints route = waypoints_between_walls(graph.terrain(), open, from, middle, 0, budget);
    if (route.empty()) continue;
    const Waypoints rest = waypoints_between_walls(graph.terrain(), open, middle, to, 0, budget);
    if (rest.empty()) continue;
    route.insert(route.end(), rest.begin() + 1, rest.end());
    return route;
  }
  return std::nullopt;
}

}  // namespace knightpath::search
