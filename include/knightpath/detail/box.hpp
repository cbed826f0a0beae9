#pragma once

#include <cstdint>
#include <knightpath/geometry.hpp>

// Nothing in knightpath::detail is public.
namespace knightpath::detail {

/// Stands in for an absent side. It is too far out to change any distance between legal squares,
/// and twice it still fits in 63 bits.
inline constexpr std::int64_t far_edge = 3 * max_coordinate;

/// `Bounds` with all four sides as plain numbers, for arithmetic.
struct Box {
  std::int64_t min_x = -far_edge;
  std::int64_t max_x = far_edge;
  std::int64_t min_y = -far_edge;
  std::int64_t max_y = far_edge;

  [[nodiscard]] constexpr std::int64_t width() const { return max_x - min_x + 1; }
  [[nodiscard]] constexpr std::int64_t height() const { return max_y - min_y + 1; }
  [[nodiscard]] constexpr bool empty() const { return min_x > max_x || min_y > max_y; }
  [[nodiscard]] constexpr bool contains(Square square) const {
    return min_x <= square.x && square.x <= max_x && min_y <= square.y && square.y <= max_y;
  }
  friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// The squares that a question may name.
inline constexpr Box legal_squares{-max_coordinate, max_coordinate, -max_coordinate,
                                   max_coordinate};

constexpr void require_legal(Square square) {
  if (!legal_squares.contains(square)) {
    throw InvalidInput("a coordinate is beyond the limit of 10^18 either side of zero");
  }
}

/// For bounds that the library made; `checked_box` is for users' own.
constexpr Box box_within(const Bounds& bounds) {
  return {bounds.x.min.value_or(-far_edge), bounds.x.max.value_or(far_edge),
          bounds.y.min.value_or(-far_edge), bounds.y.max.value_or(far_edge)};
}

constexpr Box checked_box(const Bounds& bounds) {
  require_legal({bounds.x.min.value_or(0), bounds.y.min.value_or(0)});
  require_legal({bounds.x.max.value_or(0), bounds.y.max.value_or(0)});
  const Box box = box_within(bounds);
  if (box.empty()) throw InvalidInput("a range is empty: its first end is above its second");
  return box;
}

}  // namespace knightpath::detail
