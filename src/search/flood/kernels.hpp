#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "board/piece.hpp"
#include "support/zeroed_array.hpp"

// The vector loops of the flood. Every plane is laid out as `Tiling` describes.
namespace knightpath::search {

/// A longer jump could land two tiles away.
inline constexpr int longest_flood_jump = 16;

/// The tiles to visit in the next run of levels, each once.
struct TileList {
  std::uint32_t* tiles;
  std::size_t size;
  /// For each tile, the first level of the last run that listed it. Border tiles hold the
  /// greatest value.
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

/// A bit plane for each colour; one that no square can be set in may be missing.
using Planes = std::array<ZeroedArray<std::uint16_t>, 2>;

inline PlanePair view_of(const Planes& planes) { return {planes[0].data(), planes[1].data()}; }

/// Which of the planes for bit 1 of the level and upward a level sets.
inline std::uint32_t bits_of_level(std::uint32_t level, std::span<const Planes> level_bits) {
  return level / 2 & ((1U << level_bits.size()) - 1);
}

/// Some levels in a row, which all visit the same tiles.
struct LevelRun {
  const Piece* piece;
  /// Null unless the piece is one.
  const Leaper* leaper;
  std::size_t stride;
  PlanePair open;
  /// By the parity of the level.
  std::span<Planes, 2> reached;
  /// For bit 1 of the level and upward, as far as they go, the planes in which to set new squares.
  std::span<Planes> level_bits;
  /// Squares to look out for.
  PlanePair goal;
  std::span<const std::uint32_t> tiles;
  std::uint32_t first_level;
  std::uint32_t last_level;
  /// The tiles within so many squares of the last level's new ones are listed for the next run. It
  /// is at most `longest_flood_jump`.
  int margin;
};

/// Each level adds the open squares that are one jump from those of the other parity. Stops after a
/// level that reaches a goal, and returns it; or else 0.
std::uint32_t flood_levels(const LevelRun& run, TileList& next);

}  // namespace knightpath::search
