#pragma once

#include <array>
#include <vector>

#include "board/descent.hpp"

namespace knightpath::formula {

/// Two squares of an open board and all the shortest routes between them.
struct Leg {
  Box box;
  Piece piece;
  Square from;
  Square to;
  std::int64_t moves;
  DistanceMap from_start;
  DistanceMap to_end;
  /// The budget's units for one look-up in those.
  std::uint64_t lookup_cost;

  /// Whether some shortest route lands there.
  [[nodiscard]] bool passes(Square square) const;
  /// False if a wall there would stop no shortest route.
  [[nodiscard]] bool may_be_stopped_by(Square wall) const;
  /// The first so many walls that may stop one.
  [[nodiscard]] std::vector<Square> walls_in_the_way(const WallList& walls, Budget& budget,
                                                     std::size_t most = SIZE_MAX) const;

  /// True only if no shortest route leaves that board.
  [[nodiscard]] bool stays_in(const Box& board) const;
  /// True only if every shortest route is a route of that terrain, whose walls are listed.
  [[nodiscard]] bool is_clear(const Terrain& terrain, Budget& budget) const {
    return stays_in(terrain.box()) && walls_in_the_way(terrain.wall_list(), budget, 1).empty();
  }

  /// Where the piece is after this share of each kind of jump that the infinite board needs.
  /// The square may be on no shortest route.
  [[nodiscard]] Square after_shares(const std::array<std::int64_t, 4>& shares,
                                    std::int64_t whole) const;

  /// The square of the straight line that is `step` moves' worth from the start.
  [[nodiscard]] Square on_line(std::int64_t step) const;

  /// A square of a shortest route, `step` moves from the start, found without walking the route.
  [[nodiscard]] Square square_at(std::int64_t step, Budget& budget) const;
};

}  // namespace knightpath::formula
