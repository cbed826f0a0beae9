#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "board/box.hpp"
#include "support/budget.hpp"
#include "support/zeroed_array.hpp"

namespace knightpath {

/// Where each square of a box lives in a bit plane.
///
/// A plane holds the squares of one colour, so a 16-bit word covers 32 squares of a row, and a tile
/// of 32x32 squares is one cache line. Tiles are stored column by column, which puts the rows above
/// and below a word next to it in memory. An unused border spares the flood any edge test: a column
/// of tiles on either side, and at least `margin` rows between one column and the next.
class Tiling {
 public:
  static constexpr std::size_t side = 32;
  static constexpr std::int64_t margin = 16;

  struct Place {
    std::size_t colour;
    std::size_t word;
    std::uint16_t bit;
  };

  explicit Tiling(const Box& box)
      : box_(box), columns_(tiles_over(box.width())), stride_(tiles_over(box.height() + margin)) {}

  [[nodiscard]] const Box& box() const { return box_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::size_t rows() const { return tiles_over(box_.height()); }
  /// From a tile to its right-hand neighbour.
  [[nodiscard]] std::size_t stride() const { return stride_; }
  [[nodiscard]] std::size_t tiles() const { return (columns_ + 2) * stride() + 2; }
  [[nodiscard]] std::size_t words() const { return tiles() * side; }
  [[nodiscard]] std::size_t tile(std::size_t column, std::size_t row) const {
    return (column + 1) * stride() + row + 1;
  }

  /// All the squares of a tile, though some may be beyond the box.
  [[nodiscard]] Box squares_of(std::size_t tile) const {
    const auto place = static_cast<std::uint32_t>(tile - 1);
    const auto height = static_cast<std::uint32_t>(stride());
    constexpr auto length = static_cast<std::int64_t>(side);
    const Square corner{box_.min_x + (std::int64_t{place / height} - 1) * length,
                        box_.min_y + place % height * length};
    return {corner.x, corner.x + length - 1, corner.y, corner.y + length - 1};
  }

  /// Valid for a box of any size, unlike the counts above.
  [[nodiscard]] double plane_bytes() const {
    return (static_cast<double>(columns_ + 2) * static_cast<double>(stride()) + 2) * side * 2;
  }

  [[nodiscard]] Place place(Square square) const {
    const auto x = static_cast<std::size_t>(square.x - box_.min_x);
    const auto y = static_cast<std::size_t>(square.y - box_.min_y);
    return {(x + y) % 2, tile(x / side, 0) * side + y,
            static_cast<std::uint16_t>(1U << (x % side / 2))};
  }

 private:
  static std::size_t tiles_over(std::int64_t length) {
    return (static_cast<std::size_t>(length) + side - 1) / side;
  }

  Box box_;
  std::size_t columns_;
  std::size_t stride_;
};

/// One bit for each square of a box: set if a piece may land there.
class OpenGrid {
 public:
  /// Every square starts open.
  explicit OpenGrid(const Box& box, Budget* budget = nullptr);
  OpenGrid(const OpenGrid& other);
  OpenGrid(OpenGrid&&) = default;
  OpenGrid& operator=(OpenGrid&&) = default;

  static double bytes_for(const Box& box) { return 2 * Tiling(box).plane_bytes(); }

  [[nodiscard]] const Tiling& tiling() const { return tiling_; }
  /// The second follows the first in memory.
  [[nodiscard]] const std::uint16_t* plane(std::size_t colour) const {
    return &words_[colour * tiling_.words()];
  }

  /// The square must be in the box.
  [[nodiscard]] bool is_open(Square square) const {
    const auto [colour, word, bit] = tiling_.place(square);
    return (plane(colour)[word] & bit) != 0;
  }

  void block(Square square) {
    const auto [colour, word, bit] = tiling_.place(square);
    std::uint16_t& bits = words_[colour * tiling_.words() + word];
    walls_ += (bits & bit) != 0 ? 1U : 0U;
    bits &= static_cast<std::uint16_t>(~bit);
  }

  void open(Square square) {
    const auto [colour, word, bit] = tiling_.place(square);
    std::uint16_t& bits = words_[colour * tiling_.words() + word];
    walls_ -= (bits & bit) == 0 ? 1U : 0U;
    bits |= bit;
  }

  /// For a square of the box: bit i is set if the square i to its right is open.
  [[nodiscard]] std::uint32_t row_from(Square first) const {
    const auto [even, odd] = words_from(first);
    // Spreads the bits of each word to every other place.
    std::uint64_t both = even | std::uint64_t{odd} << 32U;
    both = (both | both << 8U) & 0x00FF00FF00FF00FFU;
    both = (both | both << 4U) & 0x0F0F0F0F0F0F0F0FU;
    both = (both | both << 2U) & 0x3333333333333333U;
    both = (both | both << 1U) & 0x5555555555555555U;
    return static_cast<std::uint32_t>(both | both >> 31U);
  }

  /// Blocks the walls of a grid whose box holds this one's. `has_walls` does not count them.
  void copy_walls(const OpenGrid& whole, Budget& budget);

  [[nodiscard]] bool has_walls() const { return walls_ != 0; }

 private:
  /// The 32 squares from one of the box rightward, as two words: it and every other one after it,
  /// and then those between.
  [[nodiscard]] std::array<std::uint16_t, 2> words_from(Square first) const {
    const auto [colour, word, bit] = tiling_.place(first);
    const auto x = static_cast<std::size_t>(first.x - tiling_.box().min_x) % Tiling::side;
    const auto shifted = [&](const std::uint16_t* here, std::size_t bits) {
      const std::uint32_t next = here[tiling_.stride() * Tiling::side];
      return static_cast<std::uint16_t>((*here | next << 16U) >> bits);
    };
    return {shifted(plane(colour) + word, x / 2), shifted(plane(1 - colour) + word, (x + 1) / 2)};
  }

  Tiling tiling_;
  ZeroedArray<std::uint16_t> words_;
  std::uint64_t walls_ = 0;
};

}  // namespace knightpath
