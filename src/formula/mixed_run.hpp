#pragma once

#include <array>
#include <knightpath/geometry.hpp>

#include "support/arithmetic.hpp"

namespace knightpath {

/// Two jumps, each played so many times, mixed evenly so that the piece keeps to a straight line.
struct MixedRun {
  Square start;
  std::array<Offset, 2> jumps;
  std::array<std::int64_t, 2> times;

  [[nodiscard]] std::int64_t moves() const { return times[0] + times[1]; }

  [[nodiscard]] Square square_at(std::int64_t step) const {
    const Int128 first = step == 0 ? 0 : Int128{step} * times[0] / moves();
    const Int128 second = step - first;
    return start + Offset{static_cast<std::int64_t>(first * jumps[0].dx + second * jumps[1].dx),
                          static_cast<std::int64_t>(first * jumps[0].dy + second * jumps[1].dy)};
  }

  /// The jumps must be equal, or not parallel.
  [[nodiscard]] bool lands_on(Square square) const {
    // Measured in this direction, both jumps gain the same, which gives the step.
    const Offset across = jumps[0] == jumps[1]
                              ? jumps[0]
                              : Offset{jumps[1].dy - jumps[0].dy, jumps[0].dx - jumps[1].dx};
    const auto gain = [across](Offset offset) {
      return Int128{offset.dx} * across.dx + Int128{offset.dy} * across.dy;
    };
    const Int128 step = gain(square - start) / gain(jumps[0]);
    return 0 <= step && step <= moves() && square_at(static_cast<std::int64_t>(step)) == square;
  }
};

}  // namespace knightpath
