#include "formula/jump_lattice.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <numeric>
#include <utility>
#include <vector>

namespace knightpath::formula {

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

bool is_on_lattice(const MoveGraph& graph, Offset offset) {
  const auto fits = [&box = graph.box()](Offset jump) {
    return std::abs(jump.dx) < box.width() && std::abs(jump.dy) < box.height();
  };
  std::vector<Offset> jumps;
  std::ranges::copy_if(graph.jumps(), std::back_inserter(jumps), fits);
  return is_on_lattice(jumps, offset);
}

bool is_bipartite(std::span<const Offset> jumps) {
  // These span the sums of an even number of jumps.
  const Offset first = jumps.front();
  std::vector<Offset> pairs;
  for (const Offset jump : jumps) pairs.push_back({first.dx + jump.dx, first.dy + jump.dy});
  return !is_on_lattice(pairs, first);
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
    consider({{jump, jump}, {dot(jump, offset), 0}, jump.dx * jump.dx + jump.dy * jump.dy});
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
