#pragma once

#include <compare>
#include <cstdint>
#include <knightpath/error.hpp>
#include <optional>

namespace knightpath {

/// Every coordinate in a question lies within plus or minus this.
inline constexpr std::int64_t max_coordinate = 1'000'000'000'000'000'000;

/// The difference between two squares.
struct Offset {
  std::int64_t dx = 0;
  std::int64_t dy = 0;

  friend constexpr bool operator==(Offset, Offset) = default;
};

/// A square. The order is by x, then y.
struct Square {
  std::int64_t x = 0;
  std::int64_t y = 0;

  constexpr Square() = default;
  constexpr Square(std::int64_t column, std::int64_t row) : x(column), y(row) {}

  friend constexpr auto operator<=>(Square, Square) = default;
  friend constexpr Square operator+(Square square, Offset offset) {
    return {square.x + offset.dx, square.y + offset.dy};
  }
  friend constexpr Offset operator-(Square to, Square from) {
    return {to.x - from.x, to.y - from.y};
  }
};

/// The integers from `min` to `max`, both included. An absent end is unbounded.
struct Interval {
  std::optional<std::int64_t> min = std::nullopt;
  std::optional<std::int64_t> max = std::nullopt;

  [[nodiscard]] constexpr bool contains(std::int64_t value) const {
    return min.value_or(value) <= value && value <= max.value_or(value);
  }
  friend constexpr bool operator==(const Interval&, const Interval&) = default;
};

/// A rectangle, any of whose sides may be absent: `Bounds{.x = {-2, 4}, .y = {.min = 0}}`.
struct Bounds {
  Interval x = {};
  Interval y = {};

  static constexpr Bounds infinite() { return {}; }

  /// x, y >= origin. Throws `InvalidInput` unless the origin is 0 or 1.
  static constexpr Bounds quadrant(int origin = 1) {
    if (origin != 0 && origin != 1) throw InvalidInput("the origin must be 0 or 1");
    return {.x = {.min = origin}, .y = {.min = origin}};
  }

  /// Throws `InvalidInput` unless each side is from 1 to 10^18 and the origin is 0 or 1.
  static constexpr Bounds sized(std::int64_t width, std::int64_t height, int origin = 1) {
    if (width < 1 || height < 1 || width > max_coordinate || height > max_coordinate) {
      throw InvalidInput("a board's width and height must be from 1 to 10^18");
    }
    Bounds bounds = quadrant(origin);
    bounds.x.max = origin + width - 1;
    bounds.y.max = origin + height - 1;
    return bounds;
  }

  [[nodiscard]] constexpr bool contains(Square square) const {
    return x.contains(square.x) && y.contains(square.y);
  }
  friend constexpr bool operator==(const Bounds&, const Bounds&) = default;
};

}  // namespace knightpath
