#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "board/piece.hpp"

// The vector loops of the flood. Every plane is laid out as `Tiling` describes.
namespace knightpath::search {

/// A longer jump could land two tiles away.
inline constexpr int longest_flood_jump = 16;

/// The tiles to visit in the next level, each once.
struct TileList {
  std::uint32_t* tiles;
  std::size_t size;
  /// For each tile, the last level for which it was listed. Border tiles hold the greatest value.
  std::uint32_t* listed_for;
  std::uint32_t level;

  /// Free of branches, whose outcome would be hard to predict. `tiles` has one slot to spare.
  void add_if(bool wanted, std::size_t tile) {
    const std::uint32_t before = listed_for[tile];
    const std::uint32_t asked = level & -static_cast<std::uint32_t>(wanted);
    listed_for[tile] = std::max(before, asked);
    tiles[size] = static_cast<std::uint32_t>(tile);
    size += static_cast<std::size_t>(before < asked);
  }
};

/// A plane for each colour. Null stands for one with no square set.
using PlanePair = std::array<const std::uint16_t*, 2>;

/// The part of one level that lands on one colour.
struct LevelWork {
  const Piece* piece;
  /// Null unless the piece is one.
  const Leaper* leaper;
  std::size_t stride;
  std::size_t colour;
  PlanePair open;
  /// The squares reached in levels of the other parity; and those of this parity and colour.
  PlanePair sources;
  std::uint16_t* reached;
  /// Planes in which to set the new squares as well.
  std::span<std::uint16_t* const> copies;
  /// Squares to look out for; may be null.
  const std::uint16_t* goal;
  std::span<const std::uint32_t> tiles;
};

/// Adds the open squares one jump from `sources` to `reached`, and lists the tiles that they can
/// jump into. Returns whether one is a goal.
bool flood_level(const LevelWork& work, TileList& next);

/// Each square's level, in binary.
struct LevelPlanes {
  /// By the parity of the level, which is bit 0.
  std::array<PlanePair, 2> reached;
  /// For bit 1 and upward.
  std::span<const PlanePair> bits;
};

/// Writes the level of each square of a tile, or -1, as 32 rows that start `pitch` apart.
void decode_tile(const LevelPlanes& planes, std::size_t tile, std::int32_t* out, std::size_t pitch);

}  // namespace knightpath::search
