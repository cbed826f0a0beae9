#include "questions/route/one_route.hpp"

#include <array>
#include <utility>

#include "search/route_steps.hpp"

namespace knightpath {

Route find_route(Planner& planner, Square from, Square to) {
  planner.graph().terrain().require_on_board(std::array{from, to});
  Route found = planner.route(from, to);
  if (found) planner.budget().require_route_length(found.moves());
  return found;
}

Route route(const Board& board, Square from, Square to, const Options& options) {
  return ask(board, options, [=](Planner& planner) { return find_route(planner, from, to); });
}

Route::Iterator& Route::Iterator::operator++() {
  if (step_ < plan_->moves()) {
    previous_ = std::exchange(here_, plan_->next(here_, step_, here_ - previous_));
  }
  ++step_;
  return *this;
}

Route::Iterator Route::begin() const {
  Iterator first;
  first.plan_ = data_;
  if (data_) first.previous_ = first.here_ = data_->start();
  return first;
}

Route::Iterator Route::end() const {
  Iterator last;
  last.step_ = static_cast<std::int64_t>(size());
  return last;
}

std::size_t Route::size() const { return data_ ? static_cast<std::size_t>(data_->moves()) + 1 : 0; }

std::int64_t Route::moves() const {
  if (!data_) throw InvalidInput("an empty route has no number of moves");
  return data_->moves();
}

}  // namespace knightpath
