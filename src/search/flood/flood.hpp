#pragma once

#include <memory>
#include <vector>

#include "board/terrain.hpp"
#include "search/flood/wave.hpp"
#include "search/search.hpp"

// Bit-parallel searches, for jumps up to `longest_flood_jump`. A board whose walls are a bitmap is
// searched in place, so its window must be the whole board. Both ends are open squares.
namespace knightpath::search {

/// A window of a board with listed walls.
OpenGrid rasterised(const Terrain& terrain, const Box& window);

/// Searches from both ends, in under half a byte a square. `parity` is that of every route.
Moves flood_distance(const Terrain& terrain, const Box& window, Square from, Square to,
                     std::size_t parity, const Options& options);
double flood_distance_bytes(const Terrain& terrain, const Box& window);

/// Keeps each square's distance in binary, one plane for each bit.
class Flood final : public Search {
 public:
  /// Enough for routes as long as the window's two sides; longer ones are budgeted as they arise.
  static double bytes_for(const Terrain& terrain, const Box& window);

  Flood(const Terrain& terrain, const Box& window, Square source, const Options& options);

  Moves reach(Square target) override;
  void spread(std::int64_t moves) override;
  [[nodiscard]] Moves at(Square square) const override;
  void copy(const Box& part, std::int32_t* out) const override;

 private:
  void advance();

  double bytes_;
  std::shared_ptr<const OpenGrid> grid_;
  Watch watch_;
  Wave wave_;
  /// For bit 1 of the level and upward, a plane for each parity.
  std::vector<std::array<ZeroedArray<std::uint16_t>, 2>> level_bits_;
};

}  // namespace knightpath::search
