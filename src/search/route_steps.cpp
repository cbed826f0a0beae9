#include "search/route_steps.hpp"

#include <algorithm>
#include <utility>

namespace knightpath {

Square detail::RoutePlan::square_at(std::int64_t step) const {
  Square here = start_;
  Offset last_jump;
  for (std::int64_t done = 0; done < step; ++done) {
    last_jump = next(here, done, last_jump) - here;
    here = here + last_jump;
  }
  return here;
}

namespace query {
namespace {

using detail::RoutePlan;

class ListedPlan final : public RoutePlan {
 public:
  explicit ListedPlan(std::vector<Square> squares)
      : RoutePlan(squares.front(), std::ssize(squares) - 1), squares_(std::move(squares)) {}

  [[nodiscard]] Square next(Square /*here*/, std::int64_t step,
                            Offset /*last_jump*/) const override {
    return squares_[static_cast<std::size_t>(step) + 1];
  }

 private:
  std::vector<Square> squares_;
};

class LegsPlan final : public RoutePlan {
 public:
  LegsPlan(std::vector<formula::Leg> legs, std::vector<std::int64_t> last_steps)
      : RoutePlan(legs.front().from, last_steps.back()),
        jumps_(legs.front().piece),
        legs_(std::move(legs)),
        last_steps_(std::move(last_steps)) {}

  [[nodiscard]] Square next(Square here, std::int64_t step, Offset last_jump) const override {
    const std::size_t leg = leg_reaching(step + 1);
    return step_to_distance(legs_[leg].from_end, jumps_, here, last_steps_[leg] - step - 1,
                            last_jump);
  }

  [[nodiscard]] Square square_at(std::int64_t step) const override {
    const std::size_t leg = leg_reaching(step);
    return legs_[leg].square_at(legs_[leg].moves - (last_steps_[leg] - step));
  }

 private:
  [[nodiscard]] std::size_t leg_reaching(std::int64_t step) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(last_steps_, step) -
                                    last_steps_.begin());
  }

  Jumps jumps_;
  std::vector<formula::Leg> legs_;
  std::vector<std::int64_t> last_steps_;
};

class DescendingPlan final : public RoutePlan {
 public:
  DescendingPlan(DistanceMap distance, Leaper piece, Square start)
      : RoutePlan(start, distance(start).value()), distance_(std::move(distance)), jumps_(piece) {}

  [[nodiscard]] Square next(Square here, std::int64_t step, Offset last_jump) const override {
    return step_to_distance(distance_, jumps_, here, moves() - step - 1, last_jump);
  }

 private:
  DistanceMap distance_;
  Jumps jumps_;
};

class PaddedPlan final : public RoutePlan {
 public:
  PaddedPlan(std::shared_ptr<const RoutePlan> plan, std::int64_t turns, Square end, Square resort)
      : RoutePlan(plan->start(), turns), plan_(std::move(plan)), end_(end), resort_(resort) {}

  [[nodiscard]] Square next(Square here, std::int64_t step, Offset last_jump) const override {
    if (step < plan_->moves()) return plan_->next(here, step, last_jump);
    return here == end_ ? resort_ : end_;
  }

 private:
  std::shared_ptr<const RoutePlan> plan_;
  Square end_;
  Square resort_;
};

template <class Plan, class... Arguments>
Route make_route(Arguments&&... arguments) {
  return Access::wrap<Route>(std::make_shared<Plan>(std::forward<Arguments>(arguments)...));
}

}  // namespace

Route listed_route(std::vector<Square> squares) {
  return squares.empty() ? Route{} : make_route<ListedPlan>(std::move(squares));
}

Route route_of_legs(std::vector<formula::Leg> legs) {
  std::vector<std::int64_t> last_steps;
  last_steps.reserve(legs.size());
  std::int64_t steps = 0;
  for (const formula::Leg& leg : legs) last_steps.push_back(steps += leg.moves);
  return make_route<LegsPlan>(std::move(legs), std::move(last_steps));
}

Route descending_route(DistanceMap distance, Leaper piece, Square start) {
  return make_route<DescendingPlan>(std::move(distance), piece, start);
}

Route padded_route(const Route& route, std::int64_t turns, Square end, Square resort) {
  return make_route<PaddedPlan>(Access::data(route), turns, end, resort);
}

}  // namespace query
}  // namespace knightpath
