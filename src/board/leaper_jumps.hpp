#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <knightpath/geometry.hpp>
#include <knightpath/leaper.hpp>

namespace knightpath {

/// A piece's four or eight distinct jumps, in the order that the manual promises.
class LeaperJumps {
 public:
  explicit constexpr LeaperJumps(Leaper piece) {
    const int a = piece.a();
    const int b = piece.b();
    if (a == 0) {
      jumps_ = {{{0, b}, {b, 0}, {0, -b}, {-b, 0}}};
    } else if (a == b) {
      jumps_ = {{{b, b}, {b, -b}, {-b, -b}, {-b, b}}};
    } else {
      jumps_ = {{{a, b}, {b, a}, {b, -a}, {a, -b}, {-a, -b}, {-b, -a}, {-b, a}, {-a, b}}};
      size_ = 8;
    }
  }

  [[nodiscard]] constexpr const Offset* begin() const { return jumps_.data(); }
  [[nodiscard]] constexpr const Offset* end() const { return jumps_.data() + size_; }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  constexpr Offset operator[](std::size_t index) const { return jumps_[index]; }
  [[nodiscard]] constexpr bool contains(Offset jump) const {
    return std::ranges::find(begin(), end(), jump) != end();
  }

 private:
  std::array<Offset, 8> jumps_{};
  std::size_t size_ = 4;
};

}  // namespace knightpath
