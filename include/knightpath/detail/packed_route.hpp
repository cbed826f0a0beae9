#pragma once

#include <cstdint>
#include <deque>
#include <knightpath/route.hpp>
#include <utility>
#include <vector>

namespace knightpath::detail {

/// Collects any squares within the far edges as a `Route`. A piece has few jumps, so a square takes
/// one byte: the number of the jump that leads to it.
class PackedRoute {
 public:
  void add(Square square);

  /// Empty if no square was added.
  [[nodiscard]] Route finish() &&;

 private:
  class Steps;
  static constexpr std::uint8_t unnumbered = 255;

  bool has_start_ = false;
  Square start_;
  Square last_;
  std::vector<Offset> jumps_;
  /// A deque never holds its contents twice while it grows.
  std::deque<std::uint8_t> moves_;
  /// The moves whose jumps came too late for a number, each with its landing square.
  std::deque<std::pair<std::int64_t, Square>> others_;
};

}  // namespace knightpath::detail
