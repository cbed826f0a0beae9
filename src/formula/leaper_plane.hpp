#pragma once

#include <array>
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
  [[nodiscard]] Moves distance(Offset offset) const;

  /// Every tally of a shortest route: a handful, or none if there is no route.
  [[nodiscard]] std::vector<Tally> tallies(Offset offset) const;

 private:
  struct Reduced;
  struct Solution;

  [[nodiscard]] std::optional<Reduced> reduce(Offset offset) const;
  [[nodiscard]] Offset restore(Offset jump, const Reduced& reduced) const;
  [[nodiscard]] Solution shifted(const Solution& solution, std::int64_t s, std::int64_t t) const;
  [[nodiscard]] Solution cheapest(std::int64_t x, std::int64_t y) const;

  // The piece, divided by `scale_` and turned by 45 degrees if `turned_`, is (a_, b_):
  // coprime, with an odd sum.
  std::int64_t scale_;
  bool turned_;
  std::int64_t a_;
  std::int64_t b_;
  std::int64_t a_inverse_;  // modulo b_
};

}  // namespace knightpath::formula
