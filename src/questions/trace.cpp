#include "questions/trace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <knightpath/distance.hpp>

#include "board/descent.hpp"
#include "search/textbook.hpp"

namespace knightpath::query {
namespace {

[[noreturn]] void refuse_length(std::size_t most_steps) {
  throw LimitExceeded(fmt::format(
      "the trace is past the limit of {} steps; choose nearer squares or a smaller board",
      most_steps));
}

class Recorder final : public search::Observer {
 public:
  Recorder(std::vector<TraceStep>& steps, std::size_t most_steps)
      : steps_(steps), most_steps_(most_steps) {}

  void dequeued(Square square, std::int64_t moves) override {
    if (steps_.size() == most_steps_) refuse_length(most_steps_);
    steps_.push_back({square, moves});
  }

  void jumped(Square to, search::Landing landing) override {
    TraceStep& step = steps_.back();
    switch (landing) {
      case search::Landing::fresh:
        step.fresh.push_back(to);
        break;
      case search::Landing::outside:
        step.outside.push_back(to);
        break;
      case search::Landing::seen:
        step.seen.push_back(to);
        break;
      case search::Landing::blocked:
        step.blocked.push_back(to);
        break;
    }
  }

 private:
  std::vector<TraceStep>& steps_;
  std::size_t most_steps_;
};

}  // namespace

Trace trace_search(const Board& board, Square from, Square to, std::optional<std::int64_t> dip,
                   const Options& options, std::size_t most_steps) {
  const Terrain& terrain = terrain_of(board);
  terrain.require_on_board(from);
  terrain.require_on_board(to);
  if (dip && !terrain.is_open_plane()) {
    throw InvalidInput("a dip applies only to the infinite board with no blocked squares");
  }
  if (dip && (*dip < 0 || *dip > max_coordinate)) throw InvalidInput("the dip must be 0 or more");
  Trace trace{frame_search(terrain, from, to, options.piece, dip)};
  if (terrain.is_wall(from)) return trace;

  Options fastest = options;
  fastest.method = Method::automatic;
  trace.distance = distance(board, from, to, fastest);
  // Each move of the route is a step at least.
  if (trace.distance >= static_cast<std::int64_t>(most_steps)) refuse_length(most_steps);

  Recorder recorder(trace.steps, most_steps);
  search::TextbookSearch search(board, trace.frame.window, trace.frame.from, options, &recorder);
  if (const Moves moves = search.reach(trace.frame.to)) {
    trace.route = descend([&search](Square square) { return search.at(square); },
                          LeaperJumps(options.piece), trace.frame.to, *moves);
    std::ranges::reverse(trace.route);
  }
  return trace;
}

}  // namespace knightpath::query
