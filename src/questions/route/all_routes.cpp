#include "questions/route/all_routes.hpp"

#include <utility>
#include <vector>

#include "plan/planner.hpp"
#include "search/route_steps.hpp"

namespace knightpath {

/// What `Routes` holds.
struct detail::RouteList {
  RouteFilter filter;
  Options options;
};

/// Counts through the routes like an odometer: each place holds the number of the jump made there.
class detail::RouteCursor {
 public:
  explicit RouteCursor(RouteList list)
      : filter_(std::move(list.filter)),
        options_(std::move(list.options)),
        squares_{filter_.from} {}

  Route first() {
    return within_budget(options_, [this](Budget& budget) { return complete(budget); });
  }

  Route next() {
    return within_budget(options_, [this](Budget& budget) {
      while (!choices_.empty()) {
        const std::size_t last_choice = choices_.back();
        choices_.pop_back();
        squares_.pop_back();
        if (take_jump_from(last_choice + 1, budget)) return complete(budget);
      }
      return Route{};
    });
  }

 private:
  /// The squares so far, continued by the earliest jumps to the end.
  Route complete(Budget& budget) {
    for (ProgressMeter meter(budget, static_cast<double>(filter_.moves));
         std::ssize(choices_) < filter_.moves; meter.advance()) {
      if (!take_jump_from(0, budget)) throw std::logic_error("a shortest route has a dead end");
    }
    return listed_route(squares_);
  }

  bool take_jump_from(std::size_t first_choice, Budget& budget) {
    const std::span<const Offset> jumps = filter_.graph.jumps();
    for (std::size_t choice = first_choice; choice < jumps.size(); ++choice) {
      const Square square = squares_.back() + jumps[choice];
      if (!filter_.admits(square, filter_.moves - std::ssize(squares_), budget) ||
          filter_.graph.is_obstructed(squares_.back(), choice)) {
        continue;
      }
      choices_.push_back(static_cast<std::uint8_t>(choice));
      squares_.push_back(square);
      return true;
    }
    return false;
  }

  RouteFilter filter_;  // A copy, since its test may keep notes.
  Options options_;
  std::vector<Square> squares_;
  std::vector<std::uint8_t> choices_;
};

Routes::Iterator Routes::begin() const {
  Iterator first;
  if (data_) {
    first.cursor_ = std::make_shared<detail::RouteCursor>(*data_);
    first.current_ = first.cursor_->first();
  }
  return first;
}

Routes::Iterator& Routes::Iterator::operator++() {
  current_ = cursor_->next();
  return *this;
}

Routes lazy_routes(detail::RouteFilter filter, Budget& budget) {
  // The cursor's squares with room to grow, and those of the last two routes handed out.
  budget.require_memory(4.0 * sizeof(Square) * static_cast<double>(filter.moves),
                        "listing these routes");
  return Access::wrap<Routes>(
      std::make_shared<detail::RouteList>(detail::RouteList{std::move(filter), budget.options()}));
}

Routes routes(const Board& board, Square from, Square to, const Options& options) {
  return ask(board, options, [&](Planner& planner) {
    terrain_of(board).require_on_board(std::array{from, to});
    auto filter = planner.route_filter(from, to, DeadEnds::excluded);
    if (!filter) return Routes{};
    return lazy_routes(std::move(*filter), planner.budget());
  });
}

}  // namespace knightpath
