#pragma once

#include <array>
#include <knightpath/detail/knight_formula.hpp>
#include <knightpath/geometry.hpp>
#include <knightpath/leaper.hpp>
#include <vector>

#include "support/arithmetic.hpp"

namespace knightpath::formula {

struct RepeatedJump {
  Offset jump;
  std::int64_t times = 0;
};

/// The jumps of a shortest route, without their order. No two are opposite, so four kinds suffice.
using Tally = std::array<RepeatedJump, 4>;

/// Any leaper on the infinite board, in O(1). The derivation is in docs/methods.md.
class LeaperPlane {
 public:
  explicit LeaperPlane(Leaper piece);

  [[nodiscard]] bool connects(Offset offset) const;
  [[nodiscard]] Moves distance(Offset offset) const {
    const std::int64_t moves = moves_or_no_route(offset);
    return moves == detail::no_route ? std::nullopt : Moves{moves};
  }
  /// For a single question.
  static std::int64_t moves_or_no_route(Leaper piece, Offset offset);

  /// Every tally of a shortest route: a handful, or none if there is no route.
  [[nodiscard]] std::vector<Tally> tallies(Offset offset) const;

 private:
  struct Reduced;
  struct Solution;

  [[nodiscard]] std::int64_t moves_or_no_route(Offset offset) const;
  [[nodiscard]] std::optional<Reduced> reduce(Offset offset) const;
  [[nodiscard]] Offset restore(Offset jump, const Reduced& reduced) const;
  [[nodiscard]] Solution shifted(const Solution& solution, std::int64_t s, std::int64_t t) const;
  [[nodiscard]] Solution rounded_optimum(std::int64_t x, std::int64_t y) const;
  [[nodiscard]] Solution below_optimum(std::int64_t x, std::int64_t y) const;
  [[nodiscard]] std::int64_t least_cost(const Solution& below) const;

  // The piece, divided by `scale_` and turned by 45 degrees if `turned_`, is (a_, b_):
  // coprime, with an odd sum.
  std::int64_t scale_;
  bool turned_;
  std::int64_t a_;
  std::int64_t b_;
  // a_ * times_a_ + b_ * times_b_ = 1, with times_a_ from 0 to b_
  std::int64_t times_a_;
  std::int64_t times_b_;
};

}  // namespace knightpath::formula
