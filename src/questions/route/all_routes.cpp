#include <knightpath/routes.hpp>
#include <utility>
#include <vector>

#include "plan/ends.hpp"
#include "plan/sparse_walls.hpp"
#include "questions/route/find_route_filter.hpp"
#include "search/route_steps.hpp"

namespace knightpath {

/// An odometer over the corridor: each place holds the number of the jump made there.
class detail::RouteCursor {
 public:
  explicit RouteCursor(RouteFilter corridor)
      : corridor_(std::move(corridor)), jumps_(corridor_.piece), squares_{corridor_.from} {}

  /// The squares so far, continued by the earliest jumps to the end.
  Route complete() {
    while (std::ssize(choices_) < corridor_.moves) {
      if (!take_jump_from(0)) throw std::logic_error("a corridor has a dead end");
    }
    return query::listed_route(squares_);
  }

  Route next() {
    while (!choices_.empty()) {
      const std::size_t last_choice = choices_.back();
      choices_.pop_back();
      squares_.pop_back();
      if (take_jump_from(last_choice + 1)) return complete();
    }
    return {};
  }

 private:
  bool take_jump_from(std::size_t first_choice) {
    for (std::size_t choice = first_choice; choice < jumps_.size(); ++choice) {
      const Square square = squares_.back() + jumps_[choice];
      if (!corridor_.admits(square, corridor_.moves - std::ssize(squares_))) continue;
      choices_.push_back(static_cast<std::uint8_t>(choice));
      squares_.push_back(square);
      return true;
    }
    return false;
  }

  RouteFilter corridor_;  // A copy, since its test may keep notes.
  LeaperJumps jumps_;
  std::vector<Square> squares_;
  std::vector<std::uint8_t> choices_;
};

Routes::Iterator Routes::begin() const {
  Iterator first;
  if (data_) {
    first.cursor_ = std::make_shared<detail::RouteCursor>(*data_);
    first.current_ = first.cursor_->complete();
  }
  return first;
}

Routes::Iterator& Routes::Iterator::operator++() {
  current_ = cursor_->next();
  return *this;
}

Routes routes(const Board& board, Square from, Square to, const Options& options) {
  if (!query::admit_ends(terrain_of(board), from, to, options)) return {};
  query::SearchCache cache;
  auto corridor = query::find_route_filter(query::without_idle_walls(board, from, to, options),
                                           from, to, query::DeadEnds::excluded, options, cache);
  if (!corridor) return {};
  // The cursor's squares with room to grow, and those of the last two routes handed out.
  require_memory(4.0 * sizeof(Square) * static_cast<double>(corridor->moves),
                 "listing these routes", options);
  return Access::wrap<Routes>(std::make_shared<detail::RouteFilter>(std::move(*corridor)));
}

}  // namespace knightpath
