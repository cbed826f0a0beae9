#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/box.hpp"

namespace knightpath {

/// Some numbers of moves, both ends included.
struct MoveRange {
  std::int64_t least = 0;
  std::int64_t greatest = max_coordinate;

  [[nodiscard]] bool empty() const { return least > greatest; }
};

/// What the jumps alone rule out, whatever the board.
class WalkBounds {
 public:
  explicit WalkBounds(std::span<const Offset> jumps);

  /// The numbers of moves that might lead from a square of one box to a square of the other: k
  /// moves stay within the jumps' convex hull, enlarged k times.
  [[nodiscard]] MoveRange moves_between(const Box& from, const Box& to) const;

  /// False if no walk of exactly so many moves covers the gap. Beside the hull, it knows that any
  /// walk differs from the first jump, repeated, by a sum of differences between jumps. For the
  /// knight that is the rule of colours.
  [[nodiscard]] bool allows(Square from, Square to, std::int64_t moves) const;

 private:
  /// No jump gains more than `gain` along `outward`.
  struct Side {
    Offset outward;
    std::int64_t gain;
  };

  void add_difference(Offset difference);

  std::vector<Side> sides_;
  Offset first_jump_;
  /// The sums of differences are those of `slanted_` and of {0, `upright_`}.
  Offset slanted_;
  std::int64_t upright_ = 0;
};

}  // namespace knightpath
