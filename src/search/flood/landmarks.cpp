#include "search/flood/landmarks.hpp"

#include <algorithm>

#include "search/flood/flood.hpp"

namespace knightpath::search {

double Landmarks::bytes_for(const MoveGraph& graph) {
  const double tiles = Tiling(graph.box()).plane_bytes() / 64;
  return area(graph.box()) * sizeof(Distances) + tiles * sizeof(Range) +
         Flood::bytes_for(graph, graph.box());
}

Landmarks::Landmarks(const MoveGraph& graph, Square seed, Budget& budget) : tiling_(graph.box()) {
  Range empty;
  empty.least.fill(INT16_MAX);
  empty.greatest.fill(-1);
  tiles_.assign(tiling_.tiles(), empty);
  add(0, graph, seed, budget);
  // The seed only shows where the rim is: the first landmark takes its place.
  for (std::size_t number = 0; number < count; ++number) {
    add(number, graph, furthest_from_first(std::max<std::size_t>(number, 1)), budget);
  }
}

void Landmarks::add(std::size_t number, const MoveGraph& graph, Square landmark, Budget& budget) {
  const Box& box = tiling_.box();
  Flood flood(graph, box, {&landmark, 1}, budget);
  flood.spread(Search::everywhere, budget);
  std::vector<std::int16_t>& field = fields_[number];
  field.resize(static_cast<std::size_t>(area(box)));
  for (std::size_t row = 0; row < tiling_.rows(); ++row) {
    for (std::size_t column = 0; column < tiling_.columns(); ++column) {
      const std::size_t tile = tiling_.tile(column, row);
      const Box part = overlap(tiling_.squares_of(tile), box);
      std::array<std::int32_t, Tiling::side * Tiling::side> cells;
      flood.copy(part, cells.data(), budget);
      std::int16_t least = INT16_MAX;
      std::int16_t greatest = -1;
      for (Square first{part.min_x, part.min_y}; first.y <= part.max_y; ++first.y) {
        std::int16_t* out = &field[index_in(box, first)];
        for (const std::int32_t cell :
             std::span(&cells[index_in(part, first)], static_cast<std::size_t>(part.width()))) {
          const auto moves = static_cast<std::int16_t>(std::min<std::int32_t>(cell, INT16_MAX));
          *out++ = moves;
          least = std::min(
              least, static_cast<std::int16_t>(moves & INT16_MAX));  // -1 becomes the greatest.
          greatest = std::max(greatest, moves);
        }
      }
      tiles_[tile].least[number] = least;
      tiles_[tile].greatest[number] = greatest;
    }
  }
}

/// A covered square far from all of the first so many landmarks.
Square Landmarks::furthest_from_first(std::size_t landmarks) const {
  const auto remoteness = [landmarks](const Range& range) {
    return std::ranges::min(std::span(range.greatest).first(landmarks));
  };
  const auto tile =
      static_cast<std::size_t>(std::ranges::max_element(tiles_, {}, remoteness) - tiles_.begin());
  Square best;
  std::int16_t best_moves = -1;
  for_each_square(overlap(tiling_.squares_of(tile), tiling_.box()), [&](Square square) {
    std::int16_t moves = INT16_MAX;
    for (const auto& field : std::span(fields_).first(landmarks)) {
      moves = std::min(moves, field[index_in(tiling_.box(), square)]);
    }
    if (moves <= best_moves) return;
    best = square;
    best_moves = moves;
  });
  return best;
}

Landmarks::Distances Landmarks::distances_to(Square square) const {
  Distances distances;
  for (std::size_t number = 0; number < count; ++number) {
    distances[number] = fields_[number][index_in(tiling_.box(), square)];
  }
  return distances;
}

std::int64_t Landmarks::least_moves(std::size_t tile, const Distances& square) const {
  const auto& [least, greatest] = tiles_[tile];
  int moves = 0;
  for (std::size_t number = 0; number < count; ++number) {
    moves = std::max(moves,
                     std::max(least[number] - square[number], square[number] - greatest[number]));
  }
  return moves;
}

std::int64_t Landmarks::least_moves(const Distances& one, const Distances& other) {
  int moves = 0;
  for (std::size_t number = 0; number < count; ++number) {
    moves = std::max(moves, std::abs(one[number] - other[number]));
  }
  return moves;
}

}  // namespace knightpath::search
