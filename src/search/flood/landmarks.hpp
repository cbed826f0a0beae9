#pragma once

#include <array>
#include <vector>

#include "board/move_graph.hpp"
#include "support/budget.hpp"

namespace knightpath::search {

/// Distance fields from a few squares round the rim of a map. If a landmark is p moves from one
/// square and q from another, those are at least |p - q| apart: a bound that knows of the walls.
class Landmarks {
 public:
  static constexpr std::size_t count = 16;
  /// From each landmark. Long distances are cut short, which only weakens the bound.
  using Distances = std::array<std::int16_t, count>;

  static double bytes_for(const MoveGraph& graph);

  /// The walls are a bitmap, and the moves reversible and short enough to flood. The landmarks
  /// cover the squares that can be reached from `seed`.
  Landmarks(const MoveGraph& graph, Square seed, Budget& budget);

  [[nodiscard]] bool covers(Square square) const {
    return fields_[0][index_in(tiling_.box(), square)] >= 0;
  }
  [[nodiscard]] Distances distances_to(Square square) const;

  /// Lower bounds on the moves between covered squares: any in a tile and one; or two.
  [[nodiscard]] std::int64_t least_moves(std::size_t tile, const Distances& square) const;
  static std::int64_t least_moves(const Distances& one, const Distances& other);

 private:
  struct Range {
    Distances least;
    Distances greatest;
  };

  void add(std::size_t number, const MoveGraph& graph, Square landmark, Budget& budget);
  [[nodiscard]] Square furthest_from_first(std::size_t landmarks) const;

  Tiling tiling_;
  /// In the order of `index_in`; -1 where there is no route.
  std::array<std::vector<std::int16_t>, count> fields_;
  std::vector<Range> tiles_;
};

}  // namespace knightpath::search
