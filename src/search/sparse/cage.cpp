#include "search/sparse/cage.hpp"

#include <algorithm>

#include "search/flood/flood.hpp"
#include "search/flood/kernels.hpp"

namespace knightpath::search {
namespace {

bool stays_within(const Terrain& terrain, const Box& inner, const Box& window, Square source,
                  const Options& options) {
  const OpenGrid grid = rasterised(terrain, window);
  Wave wave(grid, options.piece, source);
  for (Watch watch(options, area(window)); wave.pending_tiles() != 0;) wave.advance(watch);
  bool has_left = false;
  for (const Box& side : {Box{window.min_x, inner.min_x - 1, window.min_y, window.max_y},
                          Box{inner.max_x + 1, window.max_x, window.min_y, window.max_y},
                          Box{window.min_x, window.max_x, window.min_y, inner.min_y - 1},
                          Box{window.min_x, window.max_x, inner.max_y + 1, window.max_y}}) {
    for_each_square(side, [&](Square square) { has_left = has_left || wave.parity_at(square); });
  }
  return !has_left;
}

}  // namespace

bool is_caged(const Terrain& terrain, Square end, Square other, double most_bytes,
              const Options& options) {
  const std::int64_t b = options.piece.b();
  if (b > longest_flood_jump) return false;
  std::int64_t walls_tried = 0;
  for (std::int64_t radius = 16 * b; radius <= 2 * b * std::ssize(terrain.listed_walls());
       radius *= 2) {
    const Box inner = grown(box_of(end), radius);
    const Box window = overlap(terrain.box(), grown(inner, b));
    const double bytes = OpenGrid::bytes_for(window) + Wave::bytes_for(window);
    if (window.contains(other) || bytes > most_bytes || !fits_memory(bytes, options)) break;
    // A cage that the last square did not hold has a wall for each jump along it.
    const auto walls = std::ranges::count_if(
        terrain.listed_walls(), [&window](Square wall) { return window.contains(wall); });
    if (walls < radius / (2 * b) || walls == walls_tried) continue;
    if (stays_within(terrain, inner, window, end, options)) return true;
    // Walls in the margin have yet to be tried in earnest.
    walls_tried = std::ranges::count_if(terrain.listed_walls(),
                                        [&inner](Square wall) { return inner.contains(wall); });
  }
  return false;
}

}  // namespace knightpath::search
