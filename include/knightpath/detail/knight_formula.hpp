#pragma once

#include <algorithm>
#include <cstdint>
#include <knightpath/detail/box.hpp>
#include <optional>

// The knight's distance on any rectangle, without input checks. See docs/methods.md.
namespace knightpath::detail {

/// On three or more rows and columns, edges matter only to squares this close on both axes.
inline constexpr std::int64_t knight_edge_reach = 3;

/// Stands for an empty optional where a function may not be inlined. GCC returns an optional by
/// storing its flag as a byte and loading it as a word, a stall that is longer than the formula.
inline constexpr std::int64_t no_route = -1;

// The library runs this code on 64-bit integers, and scripts/prove runs it on symbolic ones to
// prove it. See docs/proof.md.
namespace generic {

// Symbolic integers have their own versions of max, quotient and modulo.
using std::max;

/// For a value that is not negative, which lets the division be unsigned and so quicker.
constexpr std::int64_t quotient(std::int64_t value, std::uint64_t divisor) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(value) / divisor);
}
constexpr std::int64_t modulo(std::int64_t value, std::uint64_t divisor) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(value) % divisor);
}

template <class Integer>
constexpr Integer magnitude(Integer value) {
  return max(value, -value);
}

/// A question as one axis sees it: the ends of the board, and the two squares.
template <class Integer>
struct Axis {
  Integer first;
  Integer last;
  Integer from;
  Integer to;

  [[nodiscard]] constexpr Integer length() const { return last - first + 1; }
  [[nodiscard]] constexpr Integer gap() const { return magnitude(to - from); }
  [[nodiscard]] constexpr bool from_edge() const { return from == first || from == last; }
  [[nodiscard]] constexpr bool to_edge() const { return to == first || to == last; }
};

/// A move gains at most 2 on one axis and 3 on both, and changes colour: this is the least number
/// of moves that those three facts allow. Takes absolute differences.
template <class Integer>
constexpr Integer lower_bound(Integer dx, Integer dy) {
  const Integer moves = max(quotient(max(dx, dy) + 1, 2), quotient(dx + dy + 2, 3));
  return moves + modulo(dx + dy - moves, 2);
}

template <class Integer>
constexpr Integer on_plane(Integer dx, Integer dy) {
  const bool needs_detour = dx + dy == 1 || (dx == 2 && dy == 2);
  return lower_bound(dx, dy) + (needs_detour ? 2 : 0);
}

/// On two rows every move goes two along and changes row; on one there is no move.
template <class Integer>
constexpr Integer on_thin_board(const Axis<Integer>& along, const Axis<Integer>& across) {
  if (across.length() == 1 || modulo(along.gap(), 4) != across.gap() * 2) return no_route;
  return quotient(along.gap(), 2);
}

/// Whether the edges cost two more moves than the plane needs, between squares of one row.
template <class Integer>
constexpr bool detours_in_row(const Axis<Integer>& along, const Axis<Integer>& across) {
  if (across.from_edge()) return along.gap() == 3 && along.length() == 4;
  if (across.length() != 3) return false;
  return along.gap() == 2 || (along.length() == 4 && !along.from_edge() && !along.to_edge());
}

/// The same between any two different squares, on at least three rows and columns.
template <class Integer>
constexpr bool edges_force_detour(const Axis<Integer>& x, const Axis<Integer>& y) {
  if (y.gap() == 0) return detours_in_row(x, y);
  if (x.gap() == 0) return detours_in_row(y, x);
  return x.gap() == 1 && y.gap() == 1 &&
         ((x.from_edge() && y.from_edge()) || (x.to_edge() && y.to_edge()));
}

/// The centre of 3x3 has no move.
template <class Integer>
constexpr bool is_cut_off(const Axis<Integer>& x, const Axis<Integer>& y) {
  return x.length() == 3 && y.length() == 3 &&
         ((!x.from_edge() && !y.from_edge()) || (!x.to_edge() && !y.to_edge()));
}

template <class Integer>
constexpr Integer with_exceptions(const Axis<Integer>& x, const Axis<Integer>& y) {
  if (x.gap() + y.gap() == 0) return 0;
  if (y.length() <= 2) return on_thin_board(x, y);
  if (x.length() <= 2) return on_thin_board(y, x);
  if (is_cut_off(x, y)) return no_route;
  return on_plane(x.gap(), y.gap()) + (edges_force_detour(x, y) ? 2 : 0);
}

template <class Integer>
constexpr Integer in_box(const Axis<Integer>& x, const Axis<Integer>& y) {
  if (max(x.gap(), y.gap()) > knight_edge_reach && x.length() > 2 && y.length() > 2) {
    return lower_bound(x.gap(), y.gap());
  }
  return with_exceptions(x, y);
}

}  // namespace generic

constexpr std::int64_t magnitude(std::int64_t value) { return generic::magnitude(value); }

constexpr std::int64_t knight_lower_bound(std::int64_t dx, std::int64_t dy) {
  return generic::lower_bound(dx, dy);
}

constexpr std::int64_t knight_on_plane(std::int64_t dx, std::int64_t dy) {
  return generic::on_plane(dx, dy);
}

constexpr std::optional<std::int64_t> knight_in_box(const Box& box, Square from, Square to) {
  const auto moves = generic::in_box<std::int64_t>({box.min_x, box.max_x, from.x, to.x},
                                                   {box.min_y, box.max_y, from.y, to.y});
  if (moves == no_route) return std::nullopt;
  return moves;
}

}  // namespace knightpath::detail
