#pragma once

#include <functional>
#include <stdexcept>
#include <vector>

#include "board/box.hpp"
#include "board/move_graph.hpp"
#include "support/budget.hpp"

namespace knightpath {

/// The distance between one fixed square and any other; nothing off the board or on a wall.
using DistanceMap = std::function<Moves(Square)>;

/// A square one jump from `here` that `is_wanted` accepts, which must exist. The jump `likely` is
/// tried first, since a route mostly repeats its last move. A square beyond the coordinate limit is
/// taken only when no other will do.
template <class IsWanted>
Square step_to(std::span<const Offset> jumps, Square here, IsWanted is_wanted, Offset likely = {}) {
  const Square ahead = here + likely;
  if (ahead != here && legal_squares.contains(ahead) && is_wanted(ahead)) return ahead;
  for (const bool legal : {true, false}) {
    for (const Offset jump : jumps) {
      const Square next = here + jump;
      if (legal_squares.contains(next) == legal && is_wanted(next)) return next;
    }
  }
  throw std::logic_error("a square has no neighbour one move closer");
}

/// For a piece that nothing obstructs: a neighbour whose distance is `wanted`.
template <class Distance>
Square step_to_distance(const Distance& distance, std::span<const Offset> jumps, Square here,
                        std::int64_t wanted, Offset likely = {}) {
  return step_to(jumps, here, [&](Square next) { return distance(next) == wanted; }, likely);
}

/// The squares of a walk on the graph from `start` down to distance 0. To follow a search back to
/// its source, give the reversed graph.
template <class Distance>
std::vector<Square> descend(const Distance& distance, const MoveGraph& graph, Square start,
                            Budget& budget) {
  std::int64_t moves = distance(start).value();
  std::vector<Square> squares{start};
  squares.reserve(static_cast<std::size_t>(moves) + 1);
  while (moves-- > 0) {
    budget.spend(graph.jumps().size());
    const Square here = squares.back();
    squares.push_back(step_to(graph.jumps(), here, [&](Square next) {
      return distance(next) == moves && !graph.is_obstructed(here, next);
    }));
  }
  return squares;
}

}  // namespace knightpath
