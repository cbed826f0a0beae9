#include "formula/leaper_plane.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace knightpath::formula {
namespace {

/// The even shifts, from just below the optimum over the reals, that may lead to an integer one.
constexpr std::array<std::int64_t, 4> nearby_shifts{-2, 0, 2, 4};

/// a * times_a + b * times_b = divisor, the greatest common divisor of a and b.
struct Bezout {
  int divisor;
  int times_a;
  int times_b;
};

/// The extended Euclidean algorithm.
Bezout bezout(int a, int b) {
  Bezout last{b, 0, 1};
  for (Bezout next{a, 1, 0}; next.divisor != 0;) {
    if (next.divisor == 1) return next;  // The last division would only confirm it.
    // The commonest quotient needs no division.
    const int times = last.divisor < 2 * next.divisor ? 1 : last.divisor / next.divisor;
    last = std::exchange(next,
                         {last.divisor - times * next.divisor, last.times_a - times * next.times_a,
                          last.times_b - times * next.times_b});
  }
  return last;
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

LeaperPlane::LeaperPlane(Leaper piece) : a_(piece.a()), b_(piece.b()) {
  const auto [divisor, times_a, times_b] = bezout(piece.a(), piece.b());
  scale_ = divisor;
  if (scale_ > 1) {
    a_ /= scale_;
    b_ /= scale_;
  }
  turned_ = !is_odd(a_ + b_);
  if (turned_) {
    a_ = (b_ - a_) / 2;
    b_ -= a_;
  }
  // Turning makes the old steps b_ - a_ and b_ + a_.
  times_a_ = turned_ ? times_b - times_a : times_a;
  times_b_ = turned_ ? times_b + times_a : times_b;
  if (times_a_ < 0) {
    times_a_ += b_;
    times_b_ -= a_;
  }
}

std::optional<LeaperPlane::Reduced> LeaperPlane::reduce(Offset offset) const {
  auto [x, y] = offset;
  // Division is slow, and few pieces need this one.
  if (scale_ > 1) {
    if (x % scale_ != 0 || y % scale_ != 0) return std::nullopt;
    x /= scale_;
    y /= scale_;
  }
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

/// The optimum over the reals, rounded down, and so not yet a solution.
LeaperPlane::Solution LeaperPlane::rounded_optimum(std::int64_t x, std::int64_t y) const {
  // Near the axis it has only (b,±a) moves. The products need up to 72 bits.
  if (Int128{b_} * y <= Int128{a_} * x) return {0, 0, x / b_, y / a_};

  // Elsewhere it has u moves (a,b) and v moves (b,a): v + u = (x + y) / (b + a) and
  // v - u = (x - y) / (b - a). The rests are what those lose by rounding, times b^2 - a^2.
  const std::int64_t sum = (x + y) / (b_ + a_);
  const std::int64_t sum_rest = (x + y) % (b_ + a_) * (b_ - a_);
  const std::int64_t difference = (x - y) / (b_ - a_);
  const std::int64_t difference_rest = (x - y) % (b_ - a_) * (b_ + a_);
  const std::int64_t borrow = sum_rest < difference_rest ? 1 : 0;
  const std::int64_t carry = sum_rest + difference_rest >= b_ * b_ - a_ * a_ ? 1 : 0;
  const std::int64_t u = (sum - difference - borrow) / 2;
  const std::int64_t v = (sum + difference + carry) / 2;
  return {u, u, v, v};
}

/// The solution with the greatest u1 and v2 that are not above the optimum over the reals.
LeaperPlane::Solution LeaperPlane::below_optimum(std::int64_t x, std::int64_t y) const {
  // Makes a p + b q equal to the total, lowering p by less than b. What is missing is from 0 to
  // a + b, so the division fits 32 bits.
  const auto complete = [this](std::int64_t total, std::int64_t& p, std::int64_t& q) {
    const std::int64_t missing = total - a_ * p - b_ * q;
    const std::int64_t rise = missing * times_a_;
    const std::int64_t shifts = static_cast<int>(rise + b_ - 1) / static_cast<int>(b_);
    p += rise - shifts * b_;
    q += missing * times_b_ + shifts * a_;
  };
  Solution solution = rounded_optimum(x, y);
  complete(x, solution.u1, solution.v1);
  complete(y, solution.v2, solution.u2);

  // Each move adds 1 or -1 to both of its sums, so u1 - u2 and v1 - v2 must be even.
  const std::int64_t u_odd = (solution.u1 - solution.u2) & 1;
  const std::int64_t v_odd = (solution.v1 - solution.v2) & 1;
  return is_odd(b_) ? shifted(solution, -u_odd, -v_odd) : shifted(solution, -v_odd, -u_odd);
}

/// Some integer optimum is less than two even shifts from the real one on one axis, and less than
/// one on the other. The nearest four can all miss it.
std::int64_t LeaperPlane::least_cost(const Solution& below) const {
  std::int64_t least = below.cost();
  for (const std::int64_t s : nearby_shifts) {
    for (const std::int64_t t : nearby_shifts) {
      const bool is_near = s == 0 || s == 2 || t == 0 || t == 2;
      if (is_near) least = std::min(least, shifted(below, s, t).cost());
    }
  }
  return least;
}

bool LeaperPlane::connects(Offset offset) const { return reduce(offset).has_value(); }

// These are flattened, so that the piece and the solutions stay in registers.
[[gnu::flatten]] std::int64_t LeaperPlane::moves_or_no_route(Offset offset) const {
  const auto reduced = reduce(offset);
  if (!reduced) return detail::no_route;
  return a_ == 0 ? reduced->x + reduced->y : least_cost(below_optimum(reduced->x, reduced->y));
}

[[gnu::flatten]] std::int64_t LeaperPlane::moves_or_no_route(Leaper piece, Offset offset) {
  return LeaperPlane(piece).moves_or_no_route(offset);
}

std::vector<Tally> LeaperPlane::tallies(Offset offset) const {
  const auto reduced = reduce(offset);
  if (!reduced) return {};
  const auto repeat = [&](Offset jump, std::int64_t times) {
    if (times < 0) jump = {-jump.dx, -jump.dy};
    return RepeatedJump{restore(jump, *reduced), std::abs(times)};
  };
  if (a_ == 0) return {Tally{repeat({1, 0}, reduced->x), repeat({0, 1}, reduced->y)}};

  const Solution below = below_optimum(reduced->x, reduced->y);
  Solution best = below;
  for (const std::int64_t s : nearby_shifts) {
    for (const std::int64_t t : nearby_shifts) {
      if (shifted(below, s, t).cost() < best.cost()) best = shifted(below, s, t);
    }
  }

  // The optimal set is cut out by bounds on s, t, s + t and s - t, so king steps connect it.
  std::vector<Solution> optima{best};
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
