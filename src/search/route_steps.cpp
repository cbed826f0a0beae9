#include "search/route_steps.hpp"

#include <algorithm>
#include <utility>

namespace knightpath {

Square detail::RouteSteps::square_at(std::int64_t step, Budget& budget) const {
  Square here = start_;
  Offset last_jump;
  for (std::int64_t done = 0; done < step; ++done) {
    budget.spend();
    last_jump = next(here, done, last_jump) - here;
    here = here + last_jump;
  }
  return here;
}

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

class RunSteps final : public RouteSteps {
 public:
  explicit RunSteps(const MixedRun& run) : RouteSteps(run.start, run.moves()), run_(run) {}

  [[nodiscard]] Square next(Square /*here*/, std::int64_t step,
                            Offset /*last_jump*/) const override {
    return run_.square_at(step + 1);
  }
  [[nodiscard]] Square square_at(std::int64_t step, Budget& /*budget*/) const override {
    return run_.square_at(step);
  }

 private:
  MixedRun run_;
};

class LegSteps final : public RouteSteps {
 public:
  explicit LegSteps(formula::Leg leg) : RouteSteps(leg.from, leg.moves), leg_(std::move(leg)) {}

  [[nodiscard]] Square next(Square here, std::int64_t step, Offset last_jump) const override {
    return step_to_distance(leg_.to_end, leg_.piece.jumps(), here, moves() - step - 1, last_jump);
  }
  [[nodiscard]] Square square_at(std::int64_t step, Budget& budget) const override {
    return leg_.square_at(step, budget);
  }

 private:
  formula::Leg leg_;
};

class JoinedSteps final : public RouteSteps {
 public:
  /// `last_steps` is the running total of the parts' moves.
  JoinedSteps(std::vector<Route> parts, std::vector<std::int64_t> last_steps)
      : RouteSteps(*parts.front().begin(), last_steps.back()),
        parts_(std::move(parts)),
        last_steps_(std::move(last_steps)) {}

  [[nodiscard]] Square next(Square here, std::int64_t step, Offset last_jump) const override {
    const auto [part, within] = part_reaching(step + 1);
    return part->next(here, within - 1, last_jump);
  }
  [[nodiscard]] Square square_at(std::int64_t step, Budget& budget) const override {
    const auto [part, within] = part_reaching(step);
    return part->square_at(within, budget);
  }

 private:
  /// The first part that gets so far, and how far into it that is.
  [[nodiscard]] std::pair<const RouteSteps*, std::int64_t> part_reaching(std::int64_t step) const {
    const auto last = std::ranges::lower_bound(last_steps_, step);
    const RouteSteps& part =
        *Access::data(parts_[static_cast<std::size_t>(last - last_steps_.begin())]);
    return {&part, part.moves() - (*last - step)};
  }

  std::vector<Route> parts_;
  std::vector<std::int64_t> last_steps_;
};

class DescendingSteps final : public RouteSteps {
 public:
  DescendingSteps(DistanceMap distance, MoveGraph graph, Square start)
      : RouteSteps(start, distance(start).value()),
        distance_(std::move(distance)),
        graph_(std::move(graph)) {}

  [[nodiscard]] Square next(Square here, std::int64_t step, Offset last_jump) const override {
    const auto leads_on = [&](Square square) {
      return distance_(square) == moves() - step - 1 && !graph_.is_obstructed(here, square);
    };
    return step_to(graph_.jumps(), here, leads_on, last_jump);
  }

 private:
  DistanceMap distance_;
  MoveGraph graph_;
};

class PaddedSteps final : public RouteSteps {
 public:
  PaddedSteps(std::shared_ptr<const RouteSteps> steps, std::int64_t turns, Square end,
              Square side_square)
      : RouteSteps(steps->start(), turns),
        steps_(std::move(steps)),
        end_(end),
        side_square_(side_square) {}

  [[nodiscard]] Square next(Square here, std::int64_t step, Offset last_jump) const override {
    if (step < steps_->moves()) return steps_->next(here, step, last_jump);
    return here == end_ ? side_square_ : end_;
  }

 private:
  std::shared_ptr<const RouteSteps> steps_;
  Square end_;
  Square side_square_;
};

template <class Steps, class... Arguments>
Route make_route(Arguments&&... arguments) {
  return Access::wrap<Route>(std::make_shared<Steps>(std::forward<Arguments>(arguments)...));
}

}  // namespace

Route listed_route(std::vector<Square> squares) {
  return squares.empty() ? Route{} : make_route<ListedSteps>(std::move(squares));
}

Route route_of_run(const MixedRun& run) { return make_route<RunSteps>(run); }

Route joined_route(std::vector<Route> parts) {
  if (std::ranges::any_of(parts, &Route::empty)) return {};
  if (parts.size() == 1) return parts.front();
  std::vector<std::int64_t> last_steps;
  last_steps.reserve(parts.size());
  std::int64_t steps = 0;
  for (const Route& part : parts) last_steps.push_back(steps += part.moves());
  return make_route<JoinedSteps>(std::move(parts), std::move(last_steps));
}

Route route_of_leg(formula::Leg leg) { return make_route<LegSteps>(std::move(leg)); }

Route descending_route(DistanceMap distance, MoveGraph graph, Square start) {
  return make_route<DescendingSteps>(std::move(distance), std::move(graph), start);
}

Route padded_route(const Route& route, std::int64_t turns, Square end, Square side_square) {
  return make_route<PaddedSteps>(Access::data(route), turns, end, side_square);
}

}  // namespace knightpath
