#pragma once

#include <functional>
#include <stdexcept>
#include <vector>

#include "board/box.hpp"
#include "board/leaper_jumps.hpp"

namespace knightpath {

/// The distance between one fixed square and any other; nothing off the board or on a wall.
using DistanceMap = std::function<Moves(Square)>;

/// A neighbour of `here` whose distance is `wanted`, which must exist. The jump `likely` is tried
/// first, since a route mostly repeats its last move. A square beyond the coordinate limit is taken
/// only when no other will do.
template <class Distance>
Square step_to_distance(const Distance& distance, const LeaperJumps& jumps, Square here,
                        std::int64_t wanted, Offset likely = {}) {
  const Square ahead = here + likely;
  if (ahead != here && legal_squares.contains(ahead) && distance(ahead) == wanted) return ahead;
  for (const bool legal : {true, false}) {
    for (const Offset jump : jumps) {
      const Square next = here + jump;
      if (legal_squares.contains(next) == legal && distance(next) == wanted) return next;
    }
  }
  throw std::logic_error("a square has no neighbour one move closer");
}

/// The squares from `start`, whose distance is `moves`, down to distance 0.
template <class Distance>
std::vector<Square> descend(const Distance& distance, const LeaperJumps& jumps, Square start,
                            std::int64_t moves) {
  std::vector<Square> squares{start};
  squares.reserve(static_cast<std::size_t>(moves) + 1);
  while (moves > 0) squares.push_back(step_to_distance(distance, jumps, squares.back(), --moves));
  return squares;
}

}  // namespace knightpath
