#pragma once

#include <algorithm>
#include <knightpath/error.hpp>

namespace knightpath {

/// A piece that jumps a squares along one axis and b along the other, over anything between.
class Leaper {
 public:
  /// In either order. Throws `InvalidInput` unless both are from 0 to 1000 and one is not 0.
  constexpr Leaper(int a, int b) : a_(std::min(a, b)), b_(std::max(a, b)) {
    if (a_ < 0 || b_ < 1 || b_ > 1000) {
      throw InvalidInput("a piece's two steps must be from 0 to 1000, and not both 0");
    }
  }

  /// The shorter step.
  [[nodiscard]] constexpr int a() const { return a_; }
  /// The longer step.
  [[nodiscard]] constexpr int b() const { return b_; }

  friend constexpr bool operator==(Leaper, Leaper) = default;

 private:
  int a_;
  int b_;
};

inline constexpr Leaper wazir{0, 1};
inline constexpr Leaper ferz{1, 1};
inline constexpr Leaper dabbaba{0, 2};
inline constexpr Leaper knight{1, 2};
inline constexpr Leaper alfil{2, 2};
inline constexpr Leaper camel{1, 3};
inline constexpr Leaper zebra{2, 3};
inline constexpr Leaper giraffe{1, 4};
inline constexpr Leaper antelope{3, 4};

}  // namespace knightpath
