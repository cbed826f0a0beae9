#pragma once

#include <algorithm>
#include <cstddef>
#include <knightpath/detail/box.hpp>
#include <span>
#include <string>

#include "support/arithmetic.hpp"

namespace knightpath {

using detail::Box;
using detail::box_within;
using detail::far_edge;
using detail::legal_squares;

/// As a double, since a box can hold 10^37 squares. Exact up to 2^53.
constexpr double area(const Box& box) {
  return static_cast<double>(box.width()) * static_cast<double>(box.height());
}

constexpr bool is_finite(const Box& box) {
  return legal_squares.contains({box.min_x, box.min_y}) &&
         legal_squares.contains({box.max_x, box.max_y});
}

constexpr Box box_of(Square square) { return {square.x, square.x, square.y, square.y}; }

constexpr Box hull(const Box& box, const Box& other) {
  return {std::min(box.min_x, other.min_x), std::max(box.max_x, other.max_x),
          std::min(box.min_y, other.min_y), std::max(box.max_y, other.max_y)};
}

constexpr Box hull(Square one, Square other) { return hull(box_of(one), box_of(other)); }

/// There must be at least one square.
constexpr Box hull(std::span<const Square> squares) {
  Box box = box_of(squares.front());
  for (const Square square : squares) box = hull(box, box_of(square));
  return box;
}

constexpr Box overlap(const Box& box, const Box& other) {
  return {std::max(box.min_x, other.min_x), std::min(box.max_x, other.max_x),
          std::max(box.min_y, other.min_y), std::min(box.max_y, other.max_y)};
}

constexpr bool is_inside(const Box& box, const Box& outer) { return overlap(box, outer) == box; }

/// How far the square is from the box on each axis; never negative.
constexpr Offset gap_to(const Box& box, Square square) {
  return {std::max<std::int64_t>({0, box.min_x - square.x, square.x - box.max_x}),
          std::max<std::int64_t>({0, box.min_y - square.y, square.y - box.max_y})};
}

/// The box with a margin on every side, stopping at the far edges.
constexpr Box grown(const Box& box, Int128 margin) {
  const auto by = static_cast<std::int64_t>(std::min<Int128>(margin, Int128{2} * far_edge));
  return overlap(Box{}, {box.min_x - by, box.max_x + by, box.min_y - by, box.max_y + by});
}

/// Holds every route of at most `moves` moves between the squares, if no step is longer than
/// `reach`.
constexpr Box holding_routes(Square from, Square to, std::int64_t moves, std::int64_t reach) {
  return grown(box_of({(from.x + to.x) / 2, (from.y + to.y) / 2}), Int128{moves} * reach / 2 + 1);
}

constexpr Square transposed(Square square) { return {square.y, square.x}; }
constexpr Box transposed(const Box& box) { return {box.min_y, box.max_y, box.min_x, box.max_x}; }

/// The place of a square in a flat array of the box's rows, lowest y first.
constexpr std::size_t index_in(const Box& box, Square square) {
  return static_cast<std::size_t>((square.y - box.min_y) * box.width() + square.x - box.min_x);
}

constexpr Square square_in(const Box& box, std::size_t index) {
  const auto place = static_cast<std::int64_t>(index);
  return {box.min_x + place % box.width(), box.min_y + place / box.width()};
}

/// Visits the squares in the order of `index_in`.
template <class Visit>
constexpr void for_each_square(const Box& box, Visit visit) {
  for (std::int64_t y = box.min_y; y <= box.max_y; ++y) {
    for (std::int64_t x = box.min_x; x <= box.max_x; ++x) visit(Square{x, y});
  }
}

Bounds bounds_of(const Box& box);

/// As messages show them: "3,4" and "x in 1..8, y in 0..".
std::string describe(Square square);
std::string describe(const Box& box);

}  // namespace knightpath
