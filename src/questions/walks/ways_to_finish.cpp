#include "questions/walks/ways_to_finish.hpp"

#include <utility>

namespace knightpath {

WaysToFinish::WaysToFinish(const MoveGraph& graph, Square from, Square to, std::int64_t moves,
                           std::int64_t period)
    : graph_(graph),
      backward_(graph.reversed()),
      bounds_(graph.jumps()),
      from_(from),
      moves_(moves),
      period_(period),
      fewest_{{{to, 0}, 0}},
      layer_{to} {}

Moves WaysToFinish::fewest_found(Square square, std::int64_t moves) const {
  const auto found = fewest_.find({square, moves % period_});
  return found != fewest_.end() ? Moves{found->second} : std::nullopt;
}

void WaysToFinish::search_a_layer(Budget& budget) {
  std::vector<Square> next;
  const std::int64_t depth = depth_ + 1;
  for (const Square square : layer_) {
    budget.spend(graph_.jumps().size());
    constexpr double bytes_per_state = 96;
    budget.require_memory(bytes_per_state * static_cast<double>(fewest_.size()), "the search");
    backward_.for_each_move(square, [&](Square before) {
      if (fewest_found(before, depth)) return;
      const MoveRange way_there = bounds_.moves_between(box_of(from_), box_of(before));
      if (way_there.empty() || way_there.least > moves_ - depth) return;
      fewest_.emplace(State{before, depth % period_}, depth);
      next.push_back(before);
    });
  }
  layer_ = std::move(next);
  depth_ = depth;
}

bool WaysToFinish::can_finish(Square square, std::int64_t moves, Budget& budget) {
  while (!fewest_found(square, moves) && depth_ < moves && !layer_.empty()) search_a_layer(budget);
  return fewest_found(square, moves).value_or(moves + 1) <= moves;
}

std::vector<Square> WaysToFinish::walk_from(Square square, std::int64_t moves) const {
  std::vector<Square> squares{square};
  for (std::int64_t left = fewest_found(square, moves).value(); left-- > 0;) {
    std::optional<Square> onward;
    graph_.for_each_move(squares.back(), [&](Square next) {
      if (!onward && fewest_found(next, left) == left) onward = next;
    });
    squares.push_back(onward.value());
  }
  return squares;
}

}  // namespace knightpath
