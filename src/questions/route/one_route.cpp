#include "questions/route/one_route.hpp"

#include <algorithm>
#include <utility>

#include "plan/ends.hpp"
#include "plan/sparse_walls.hpp"
#include "plan/windows.hpp"
#include "search/open_board.hpp"
#include "search/route_steps.hpp"
#include "search/search.hpp"

namespace knightpath {
namespace query {
namespace {

Route open_route(const Box& box, Square from, Square to, const Options& options) {
  std::optional<formula::Leg> leg = search::OpenBoard(box, options).leg(from, to);
  return leg ? route_of_legs({std::move(*leg)}) : Route{};
}

Route searched_route(const Board& board, const Frame& frame, const Options& options,
                     SearchCache& cache) {
  const auto search = cache.search_from(board, frame.window, frame.from, options);
  const Moves moves = search->reach(frame.to);
  if (!moves) return {};
  std::vector<Square> squares = descend([&search](Square square) { return search->at(square); },
                                        LeaperJumps(options.piece), frame.to, *moves);
  std::ranges::reverse(squares);
  for (Square& square : squares) square = frame.unfold(square);
  return listed_route(std::move(squares));
}

}  // namespace

Route find_route(const Board& board, Square from, Square to, const Options& options,
                 SearchCache& cache) {
  const Terrain& terrain = terrain_of(board);
  if (!admit_ends(terrain, from, to, options)) return {};
  const Strategy strategy = choose_strategy(terrain, options);
  if (strategy == Strategy::formula || strategy == Strategy::strip) {
    return open_route(terrain.box(), from, to, options);
  }
  const Frame frame = frame_search(terrain, from, to, options.piece);
  if (strategy == Strategy::guided) {
    const double bytes = search_bytes(terrain, frame.window, options);
    if (auto route = guided_route(board, from, to, frame.window, bytes, options)) return *route;
  }
  return searched_route(board, frame, options, cache);
}

Route within_limit(Route route, const Options& options) {
  if (route) require_route_length(route.moves(), options);
  return route;
}

}  // namespace query

Route route(const Board& board, Square from, Square to, const Options& options) {
  query::SearchCache cache;
  return query::within_limit(query::find_route(board, from, to, options, cache), options);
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
