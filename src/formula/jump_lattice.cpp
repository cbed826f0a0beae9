#include "formula/jump_lattice.hpp"

#include <cstdlib>
#include <numeric>
#include <utility>

namespace knightpath::formula {
namespace {

Int128 cross(Offset one, Offset other) {
  return Int128{one.dx} * other.dy - Int128{one.dy} * other.dx;
}

}  // namespace

bool is_on_lattice(std::span<const Offset> jumps, Offset offset) {
  // Euclid's algorithm on x leaves one slanted vector and an upright one that span the lattice.
  Offset slanted;
  std::int64_t upright = 0;
  for (Offset jump : jumps) {
    while (jump.dx != 0) {
      const std::int64_t times = slanted.dx / jump.dx;
      slanted = std::exchange(jump, {slanted.dx - times * jump.dx, slanted.dy - times * jump.dy});
    }
    upright = std::gcd(upright, jump.dy);
    if (upright != 0) slanted.dy %= upright;
  }
  if (slanted.dx == 0 ? offset.dx != 0 : offset.dx % slanted.dx != 0) return false;
  const Int128 rest =
      offset.dy - (slanted.dx == 0 ? 0 : Int128{offset.dx / slanted.dx} * slanted.dy);
  return upright == 0 ? rest == 0 : rest % upright == 0;
}

std::optional<FractionalRoute> fractional_route(std::span<const Offset> jumps, Offset offset) {
  std::optional<FractionalRoute> best;
  // Numerators are under 2^73 and denominators under 2^21, so their products fit.
  const auto consider = [&best](const FractionalRoute& route) {
    const auto total = [](const FractionalRoute& each) {
      return each.numerators[0] + each.numerators[1];
    };
    if (route.numerators[0] < 0 || route.numerators[1] < 0) return;
    if (!best || total(route) * best->denominator < total(*best) * route.denominator) best = route;
  };
  for (const Offset jump : jumps) {
    if (cross(jump, offset) != 0) continue;
    const Int128 along = Int128{jump.dx} * offset.dx + Int128{jump.dy} * offset.dy;
    consider({{jump, jump}, {along, 0}, jump.dx * jump.dx + jump.dy * jump.dy});
  }
  for (const Offset one : jumps) {
    for (const Offset other : jumps) {
      const auto determinant = static_cast<std::int64_t>(cross(one, other));
      if (determinant > 0) {
        consider({{one, other}, {cross(offset, other), cross(one, offset)}, determinant});
      }
    }
  }
  return best;
}

}  // namespace knightpath::formula
