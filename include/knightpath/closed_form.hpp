#pragma once

#include <cstdint>
#include <knightpath/detail/knight_formula.hpp>
#include <knightpath/geometry.hpp>
#include <optional>

// Header-only and constexpr: there is nothing to link.
namespace knightpath {

/// The fewest knight moves on the infinite board, in O(1).
/// Throws `InvalidInput` for a coordinate beyond `max_coordinate`.
[[nodiscard]] constexpr std::int64_t knight_distance(Square from, Square to) {
  detail::require_legal(from);
  detail::require_legal(to);
  return detail::knight_on_plane(detail::magnitude(to.x - from.x),
                                 detail::magnitude(to.y - from.y));
}

/// The fewest knight moves within `bounds`, in O(1), or nothing if there is no route.
/// Throws `InvalidInput` for empty bounds, or a square outside them or beyond `max_coordinate`.
[[nodiscard]] constexpr std::optional<std::int64_t> knight_distance(const Bounds& bounds,
                                                                    Square from, Square to) {
  const detail::Box box = detail::checked_box(bounds);
  detail::require_legal(from);
  detail::require_legal(to);
  if (!box.contains(from) || !box.contains(to)) throw InvalidInput("a square is off the board");
  return detail::knight_in_box(box, from, to);
}

}  // namespace knightpath
