#include "questions/walks/walk_bounds.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace knightpath {
namespace {

std::int64_t gain_along(Offset outward, Offset jump) {
  return outward.dx * jump.dx + outward.dy * jump.dy;
}

bool is_multiple(Int128 number, std::int64_t of) {
  return of == 0 ? number == 0 : number % of == 0;
}

}  // namespace

WalkBounds::WalkBounds(std::span<const Offset> jumps) : first_jump_(jumps.front()) {
  // The axes close the ends of a hull that is only a line or a point.
  for (const Offset axis : {Offset{1, 0}, Offset{-1, 0}, Offset{0, 1}, Offset{0, -1}}) {
    Side& side = sides_.emplace_back(Side{axis, INT64_MIN});
    for (const Offset jump : jumps) side.gain = std::max(side.gain, gain_along(axis, jump));
  }
  for (const Offset one : jumps) {
    add_difference({one.dx - first_jump_.dx, one.dy - first_jump_.dy});
    for (const Offset other : jumps) {
      const std::int64_t scale = std::gcd(other.dx - one.dx, other.dy - one.dy);
      if (scale == 0) continue;
      const Offset outward{(other.dy - one.dy) / scale, (one.dx - other.dx) / scale};
      const std::int64_t gain = gain_along(outward, one);
      const auto is_within = [&](Offset jump) { return gain_along(outward, jump) <= gain; };
      if (std::ranges::all_of(jumps, is_within) &&
          std::ranges::count(sides_, outward, &Side::outward) == 0) {
        sides_.push_back({outward, gain});
      }
    }
  }
}

/// Euclid's algorithm on the x parts leaves one of the two upright.
void WalkBounds::add_difference(Offset difference) {
  while (difference.dx != 0) {
    const std::int64_t times = slanted_.dx / difference.dx;
    slanted_ = {slanted_.dx - times * difference.dx, slanted_.dy - times * difference.dy};
    std::swap(slanted_, difference);
  }
  upright_ = std::gcd(upright_, difference.dy);
  if (upright_ != 0) slanted_.dy %= upright_;
}

MoveRange WalkBounds::moves_between(const Box& from, const Box& to) const {
  Int128 least = 0;
  Int128 greatest = max_coordinate;
  for (const auto& [outward, gain] : sides_) {
    const Int128 needed =
        Int128{outward.dx} * (outward.dx > 0 ? to.min_x - from.max_x : to.max_x - from.min_x) +
        Int128{outward.dy} * (outward.dy > 0 ? to.min_y - from.max_y : to.max_y - from.min_y);
    if (gain > 0 && needed > least * gain) least = ceil_div(needed, gain);
    if (gain < 0) greatest = std::min(greatest, floor_div(-needed, -gain));
    if (gain == 0 && needed > 0) greatest = -1;
  }
  if (least > greatest) return {0, -1};
  return {static_cast<std::int64_t>(least), static_cast<std::int64_t>(greatest)};
}

bool WalkBounds::allows(Square from, Square to, std::int64_t moves) const {
  const auto [least, greatest] = moves_between(box_of(from), box_of(to));
  if (moves < least || moves > greatest) return false;
  const Int128 dx = to.x - from.x - Int128{moves} * first_jump_.dx;
  const Int128 dy = to.y - from.y - Int128{moves} * first_jump_.dy;
  if (!is_multiple(dx, slanted_.dx)) return false;
  return is_multiple(slanted_.dx == 0 ? dy : dy - dx / slanted_.dx * slanted_.dy, upright_);
}

}  // namespace knightpath
