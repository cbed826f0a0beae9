#include "search/route_steps.hpp"

#include <algorithm>
#include <utility>

namespace knightpath {

Square detail::RouteSteps::square_at(std::int64_t step) const {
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

using detail::RouteSteps;

class ListedSteps final : public RouteSteps {
 public:
  explicit ListedSteps(std::vector<Square> squares)
      : RouteSteps(squares.front(), std::ssize(squares) - 1), squares_(std::move(squares)) {}

  [[nodiscard]] Square next(Square /*here*/, std::int64_t step,
                            Offset /*last_jump*/) const override {
    return squares_[static_cast<std::size_t>(step) + 1];
  }

 private:
  std::vector<Square> squares_;
};

class LegsSteps final : public RouteSteps {
 public:
  LegsSteps(std::vector<formula::Leg> legs, std::vector<std::int64_t> last_steps)
      : RouteSteps(legs.front().from, last_steps.back()),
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

  LeaperJumps jumps_;
  std::vector<formula::Leg> legs_;
  std::vector<std::int64_t> last_steps_;
};

class DescendingSteps final : public RouteSteps {
 public:
  DescendingSteps(DistanceMap distance, Leaper piece, Square start)
      : RouteSteps(start, distance(start).value()), distance_(std::move(distance)), jumps_(piece) {}

  [[nodiscard]] Square next(Square here, std::int64_t step, Offset last_jump) const override {
    return step_to_distance(distance_, jumps_, here, moves() - step - 1, last_jump);
  }

 private:
  DistanceMap distance_;
  LeaperJumps jumps_;
};

class PaddedSteps final : public RouteSteps {
 public:
  PaddedSteps(std::shared_ptr<const RouteSteps> plan, std::int64_t turns, Square end,
              Square side_square)
      : RouteSteps(plan->start(), turns),
        plan_(std::move(plan)),
        end_(end),
        side_square_(side_square) {}

  [[nodiscard]] Square next(Square here, std::int64_t step, Offset last_jump) const override {
    if (step < plan_->moves()) return plan_->next(here, step, last_jump);
    return here == end_ ? side_square_ : end_;
  }

 private:
  std::shared_ptr<const RouteSteps> plan_;
  Square end_;
  Square side_square_;
};

template <class Plan, class... Arguments>
Route make_route(Arguments&&... arguments) {
  return Access::wrap<Route>(std::make_shared<Plan>(std::forward<Arguments>(arguments)...));
}

}  // namespace

Route listed_route(std::vector<Square> squares) {
  return squares.empty() ? Route{} : make_route<ListedSteps>(std::move(squares));
}

Route route_of_legs(std::vector<formula::Leg> legs) {
  std::vector<std::int64_t> last_steps;
  last_steps.reserve(legs.size());
  std::int64_t steps = 0;
  for (const formula::Leg& leg : legs) last_steps.push_back(steps += leg.moves);
  return make_route<LegsSteps>(std::move(legs), std::move(last_steps));
}

Route descending_route(DistanceMap distance, Leaper piece, Square start) {
  return make_route<DescendingSteps>(std::move(distance), piece, start);
}

Route padded_route(const Route& route, std::int64_t turns, Square end, Square side_square) {
  return make_route<PaddedSteps>(Access::data(route), turns, end, side_square);
}

}  // namespace query
}  // namespace knightpath
