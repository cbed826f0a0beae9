#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <knightpath/detail/box.hpp>
#include <optional>

// The knight's distance on any rectangle, without input checks. See docs/methods.md.
namespace knightpath::detail {

constexpr std::int64_t magnitude(std::int64_t value) { return value < 0 ? -value : value; }

/// A move gains at most 2 on one axis and 3 on both, and changes colour: this is the least number
/// of moves that those three facts allow. Takes absolute differences.
constexpr std::int64_t knight_lower_bound(std::int64_t dx, std::int64_t dy) {
  const auto longer = static_cast<std::uint64_t>(std::max(dx, dy));
  const auto sum = static_cast<std::uint64_t>(dx) + static_cast<std::uint64_t>(dy);
  const std::uint64_t moves = std::max((longer + 1) / 2, (sum + 2) / 3);
  return static_cast<std::int64_t>(moves + ((moves ^ sum) & 1U));
}

constexpr std::int64_t knight_on_plane(std::int64_t dx, std::int64_t dy) {
  const bool needs_detour = dx + dy == 1 || (dx == 2 && dy == 2);
  return knight_lower_bound(dx, dy) + (needs_detour ? 2 : 0);
}

/// On three or more rows and columns, edges matter only to squares this close on both axes.
inline constexpr std::int64_t knight_edge_reach = 3;

/// The outer squares of 3x3 form one cycle of eight moves; the centre has no move.
constexpr std::optional<std::int64_t> knight_on_ring(const Box& box, Square from, Square to) {
  const auto place_on_ring = [&box](Square square) {
    constexpr std::array<std::int64_t, 9> places{0, 5, 2, 3, -1, 7, 6, 1, 4};
    return places[static_cast<std::size_t>(3 * (square.y - box.min_y) + square.x - box.min_x)];
  };
  if (place_on_ring(from) < 0 || place_on_ring(to) < 0) return std::nullopt;
  const std::int64_t apart = magnitude(place_on_ring(from) - place_on_ring(to));
  return std::min(apart, 8 - apart);
}

/// Whether the edges of a board of at least 3x4 cost two more moves than the plane needs.
constexpr bool edges_force_detour(const Box& box, Square from, Square to) {
  const auto is_corner = [&box](Square square) {
    return (square.x == box.min_x || square.x == box.max_x) &&
           (square.y == box.min_y || square.y == box.max_y);
  };
  const std::int64_t dx = magnitude(to.x - from.x);
  const std::int64_t dy = magnitude(to.y - from.y);
  if (dx == 1 && dy == 1) return is_corner(from) || is_corner(to);
  if (dx != 0 && dy != 0) return false;

  const bool in_one_row = dy == 0;
  const std::int64_t length = in_one_row ? box.width() : box.height();
  const std::int64_t breadth = in_one_row ? box.height() : box.width();
  const std::int64_t line = in_one_row ? from.y - box.min_y : from.x - box.min_x;
  const std::int64_t first =
      in_one_row ? std::min(from.x, to.x) - box.min_x : std::min(from.y, to.y) - box.min_y;
  const bool on_middle_of_three = breadth == 3 && line == 1;
  if (dx + dy == 1) return on_middle_of_three && length == 4 && first == 1;
  if (dx + dy == 2) return on_middle_of_three;
  return dx + dy == 3 && is_corner(from) && is_corner(to);
}

constexpr std::optional<std::int64_t> knight_in_box(const Box& box, Square from, Square to) {
  const std::int64_t dx = magnitude(to.x - from.x);
  const std::int64_t dy = magnitude(to.y - from.y);
  if (from == to) return 0;
  const std::int64_t short_side = std::min(box.width(), box.height());
  if (short_side <= 2) {
    // On two rows every move goes two along and changes row; on one there is no move.
    const std::int64_t along = box.height() == short_side ? dx : dy;
    const std::int64_t across = box.height() == short_side ? dy : dx;
    if (short_side == 1 || along % 4 != 2 * across) return std::nullopt;
    return along / 2;
  }
  if (std::max(dx, dy) > knight_edge_reach) return knight_lower_bound(dx, dy);
  if (box.width() == 3 && box.height() == 3) return knight_on_ring(box, from, to);
  return knight_on_plane(dx, dy) + (edges_force_detour(box, from, to) ? 2 : 0);
}

}  // namespace knightpath::detail
