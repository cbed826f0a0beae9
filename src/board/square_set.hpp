#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "board/box.hpp"

namespace knightpath {

/// Squares of an 8x8 board, one bit each, in the order of `index_in`.
using SquareSet = std::uint64_t;

/// Visits the index of each bit that is set, lowest first.
template <class Bits, class Visit>
constexpr void for_each_bit(Bits bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<std::size_t>(std::countr_zero(bits)));
}

/// Jumps made from a whole set of squares at once.
class SetJumps {
 public:
  explicit SetJumps(std::span<const Offset> jumps) {
    constexpr Box board{0, 7, 0, 7};
    for (const Offset jump : jumps) {
      SquareSet sources = 0;
      for_each_square(board, [&](Square square) {
        if (board.contains(square + jump)) sources |= SquareSet{1} << index_in(board, square);
      });
      if (sources != 0) shifts_.push_back({sources, static_cast<int>(jump.dx + 8 * jump.dy)});
    }
  }

  /// The squares that are one jump on from any of these.
  [[nodiscard]] SquareSet after(SquareSet squares) const {
    SquareSet result = 0;
    for (const auto [sources, bits] : shifts_) result |= std::rotl(squares & sources, bits);
    return result;
  }

  /// The squares from which one jump leads to any of these.
  [[nodiscard]] SquareSet before(SquareSet squares) const {
    SquareSet result = 0;
    for (const auto [sources, bits] : shifts_) result |= std::rotr(squares, bits) & sources;
    return result;
  }

 private:
  struct Shift {
    /// The squares from which the jump stays on the board.
    SquareSet sources;
    int bits;
  };

  std::vector<Shift> shifts_;
};

}  // namespace knightpath
