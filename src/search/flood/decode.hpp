#pragma once

#include "search/flood/kernels.hpp"

namespace knightpath::search {

/// Each square's level, in binary.
struct LevelPlanes {
  /// By the parity of the level, which is bit 0.
  std::array<PlanePair, 2> reached;
  /// For bit 1 and upward.
  std::span<const Planes> bits;
};

/// Writes the level of each square of a tile, or -1, as 32 rows that start `pitch` apart.
void decode_tile(const LevelPlanes& planes, std::size_t tile, std::int32_t* out, std::size_t pitch);

}  // namespace knightpath::search
