#include "formula/leaper_plane.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace knightpath::formula {
namespace {

/// The extended Euclidean algorithm, for coprime arguments.
std::int64_t inverse_modulo(std::int64_t value, std::int64_t modulus) {
  std::int64_t factor = 0;
  std::int64_t next_factor = 1;
  for (std::int64_t remainder = modulus; value != 0;) {
    factor = std::exchange(next_factor, factor - remainder / value * next_factor);
    remainder = std::exchange(value, remainder % value);
  }
  return floor_mod(factor, modulus);
}

}  // namespace

/// An offset for the reduced piece, reflected so that x >= y >= 0.
struct LeaperPlane::Reduced {
  std::int64_t x;
  std::int64_t y;
  bool flipped_x;
  bool flipped_y;
  bool swapped;
};

/// The net signs on each axis of the (±a,±b) moves, u, and of the (±b,±a) moves, v:
/// x = a u1 + b v1 and y = b u2 + a v2.
struct LeaperPlane::Solution {
  std::int64_t u1;
  std::int64_t u2;
  std::int64_t v1;
  std::int64_t v2;

  [[nodiscard]] std::int64_t cost() const {
    return std::max(std::abs(u1), std::abs(u2)) + std::max(std::abs(v1), std::abs(v2));
  }
  bool operator==(const Solution&) const = default;
};

LeaperPlane::LeaperPlane(Leaper piece)
    : scale_(std::gcd(piece.a(), piece.b())),
      turned_(!is_odd((piece.a() + piece.b()) / scale_)),
      a_((turned_ ? (piece.b() - piece.a()) / 2 : piece.a()) / scale_),
      b_((turned_ ? (piece.b() + piece.a()) / 2 : piece.b()) / scale_),
      a_inverse_(inverse_modulo(a_, b_)) {}

std::optional<LeaperPlane::Reduced> LeaperPlane::reduce(Offset offset) const {
  if (offset.dx % scale_ != 0 || offset.dy % scale_ != 0) return std::nullopt;
  std::int64_t x = offset.dx / scale_;
  std::int64_t y = offset.dy / scale_;
  if (turned_) {
    if (is_odd(x + y)) return std::nullopt;
    y = (x - y) / 2;
    x -= y;
  }
  const auto [shorter, longer] = std::minmax({std::abs(x), std::abs(y)});
  return Reduced{longer, shorter, x < 0, y < 0, std::abs(x) < std::abs(y)};
}

Offset LeaperPlane::restore(Offset jump, const Reduced& reduced) const {
  auto [x, y] = jump;
  if (reduced.swapped) std::swap(x, y);
  if (reduced.flipped_x) x = -x;
  if (reduced.flipped_y) y = -y;
  return turned_ ? Offset{(x + y) * scale_, (x - y) * scale_} : Offset{x * scale_, y * scale_};
}

/// Another solution of the same two equations. Even `s` and `t` keep its parities too.
LeaperPlane::Solution LeaperPlane::shifted(const Solution& solution, std::int64_t s,
                                           std::int64_t t) const {
  return {solution.u1 + s * b_, solution.u2 - t * a_, solution.v1 - s * a_, solution.v2 + t * b_};
}

LeaperPlane::Solution LeaperPlane::cheapest(std::int64_t x, std::int64_t y) const {
  const std::int64_t u1 = x % b_ * a_inverse_ % b_;
  const std::int64_t v2 = y % b_ * a_inverse_ % b_;
  Solution base{u1, (y - a_ * v2) / b_, (x - a_ * u1) / b_, v2};

  // Each move adds 1 or -1 to both of its sums, so u1 - u2 and v1 - v2 must be even.
  const std::int64_t u_odd = is_odd(base.u1 - base.u2) ? 1 : 0;
  const std::int64_t v_odd = is_odd(base.v1 - base.v2) ? 1 : 0;
  base = is_odd(b_) ? shifted(base, u_odd, v_odd) : shifted(base, v_odd, u_odd);

  // The optimum over the reals. The products need up to 72 bits.
  const Int128 steepness = Int128{b_} * y - Int128{a_} * x;
  std::int64_t ideal_u1 = 0;
  std::int64_t ideal_v2 = y / a_;
  if (steepness > 0) {
    ideal_u1 = static_cast<std::int64_t>(steepness / (b_ * b_ - a_ * a_));
    ideal_v2 = static_cast<std::int64_t>((Int128{b_} * x - Int128{a_} * y) / (b_ * b_ - a_ * a_));
  }
  base = shifted(base, 2 * floor_div(ideal_u1 - base.u1, 2 * b_),
                 2 * floor_div(ideal_v2 - base.v2, 2 * b_));

  // An integer optimum is less than two even shifts away each way; floor and ceiling can miss it.
  Solution best = base;
  for (std::int64_t s = -2; s <= 4; s += 2) {
    for (std::int64_t t = -2; t <= 4; t += 2) {
      const Solution candidate = shifted(base, s, t);
      if (candidate.cost() < best.cost()) best = candidate;
    }
  }
  return best;
}

bool LeaperPlane::connects(Offset offset) const { return reduce(offset).has_value(); }

Moves LeaperPlane::distance(Offset offset) const {
  const auto reduced = reduce(offset);
  if (!reduced) return std::nullopt;
  return a_ == 0 ? reduced->x + reduced->y : cheapest(reduced->x, reduced->y).cost();
}

std::vector<Tally> LeaperPlane::tallies(Offset offset) const {
  const auto reduced = reduce(offset);
  if (!reduced) return {};
  const auto repeat = [&](Offset jump, std::int64_t times) {
    if (times < 0) jump = {-jump.dx, -jump.dy};
    return RepeatedJump{restore(jump, *reduced), std::abs(times)};
  };
  if (a_ == 0) return {Tally{repeat({1, 0}, reduced->x), repeat({0, 1}, reduced->y)}};

  // The optimal set is cut out by bounds on s, t, s + t and s - t, so king steps connect it.
  std::vector<Solution> optima{cheapest(reduced->x, reduced->y)};
  std::vector<Tally> result;
  while (result.size() < optima.size()) {
    const Solution optimum = optima[result.size()];
    const auto [u1, u2, v1, v2] = optimum;
    result.push_back({repeat({a_, b_}, (u1 + u2) / 2), repeat({a_, -b_}, (u1 - u2) / 2),
                      repeat({b_, a_}, (v1 + v2) / 2), repeat({b_, -a_}, (v1 - v2) / 2)});
    for (const std::int64_t s : {-2, 0, 2}) {
      for (const std::int64_t t : {-2, 0, 2}) {
        const Solution next = shifted(optimum, s, t);
        if (next.cost() == optimum.cost() && std::ranges::find(optima, next) == optima.end()) {
          optima.push_back(next);
        }
      }
    }
  }
  return result;
}

}  // namespace knightpath::formula
