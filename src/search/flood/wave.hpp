#pragma once

#include <array>
#include <span>

#include "board/open_grid.hpp"
#include "support/limits.hpp"
#include "support/zeroed_array.hpp"

namespace knightpath::search {

/// The set of squares that a bit-parallel search has reached, advanced one level at a time.
///
/// Every leaper's graph is bipartite, so the levels of each parity get a plane of their own. A
/// level reads one plane and writes the other, and needs no separate frontier.
class Wave {
 public:
  static double bytes_for(const Box& box);

  /// The grid must outlive the wave.
  Wave(const OpenGrid& grid, Leaper piece, Square source);

  /// Runs the next level, also setting its squares in `copies`. If one of them is among `goals`,
  /// returns true at once, after which the wave cannot go on.
  bool advance(Watch& watch, std::span<std::uint16_t* const> copies = {},
               const std::uint16_t* goals = nullptr);

  /// The parity of the level that reached the square, if any has.
  [[nodiscard]] std::optional<std::size_t> parity_at(Square square) const {
    if (!grid_.tiling().box().contains(square)) return std::nullopt;
    const auto [colour, word, bit] = grid_.tiling().place(square);
    for (std::size_t parity = 0; parity < 2; ++parity) {
      if (colours_[parity] == colour && (reached_[parity][word] & bit) != 0) return parity;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::uint32_t level() const { return level_; }
  /// The size of the next level's work; 0 once the wave has died out.
  [[nodiscard]] std::size_t pending_tiles() const { return pending_; }
  [[nodiscard]] bool has_entered(std::size_t tile) const { return listed_for_[tile] != 0; }
  [[nodiscard]] const std::uint16_t* reached(std::size_t parity) const {
    return reached_[parity].data();
  }
  [[nodiscard]] std::size_t colour(std::size_t parity) const { return colours_[parity]; }

 private:
  const OpenGrid& grid_;
  Leaper piece_;
  std::array<std::size_t, 2> colours_{};
  std::array<ZeroedArray<std::uint16_t>, 2> reached_;
  ZeroedArray<std::uint32_t> listed_for_;
  std::array<ZeroedArray<std::uint32_t>, 2> lists_;
  std::size_t pending_ = 0;
  std::uint32_t level_ = 0;
};

}  // namespace knightpath::search
