#include "search/sparse/best_first.hpp"

#include <algorithm>
#include <utility>

#include "formula/open_metric.hpp"
#include "search/sparse/square_table.hpp"

namespace knightpath::search {
namespace {

/// A* that stores a square only once its estimate equals the bound, and then goes deepest first:
/// where nothing is in the way, it walks straight to the target.
class BestFirst {
 public:
  BestFirst(const MoveGraph& graph, const formula::OpenMetric& estimate, Square source,
            Square target)
      : graph_(graph),
        estimate_(estimate),
        target_(target),
        bound_(estimate(source, target).value()),
        stack_{source} {
    reached_.insert(source, 0);
  }

  [[nodiscard]] bool finished() const { return arrived_ || (stack_.empty() && deferred_.empty()); }

  void step(Budget& budget) {
    reached_.make_room(graph_.jumps().size(), budget);
    if (stack_.empty()) {
      std::swap(stack_, deferred_);
      bound_ += 2;  // All routes have one parity.
    }
    const Square square = stack_.back();
    stack_.pop_back();
    arrived_ = square == target_;
    const std::int64_t moves = reached_(square).value() + 1;
    bool has_longer_ways = false;
    graph_.for_each_move(square, [&](Square next) {
      if (moves + estimate_(next, target_).value() > bound_) {
        has_longer_ways = true;
      } else if (!reached_(next)) {
        reached_.insert(next, moves);
        stack_.push_back(next);
      }
    });
    if (has_longer_ways) deferred_.push_back(square);
  }

  /// From the target back to the source.
  [[nodiscard]] std::vector<Square> way_back(Budget& budget) const {
    if (!arrived_) return {};
    return descend(reached_, graph_, target_, budget);
  }

  /// At the peak of the next step. Each stored square is in at most one of the two lists, or the
  /// route.
  [[nodiscard]] double bytes() const {
    return reached_.peak_bytes(graph_.jumps().size()) +
           static_cast<double>(reached_.size() * 2 * sizeof(Square));
  }

 private:
  const MoveGraph& graph_;
  const formula::OpenMetric& estimate_;
  Square target_;
  std::int64_t bound_;
  SquareTable reached_;
  std::vector<Square> stack_;
  std::vector<Square> deferred_;
  bool arrived_ = false;
};

}  // namespace

std::vector<Square> best_first_route(const MoveGraph& graph, Square from, Square to,
                                     Budget& budget) {
  const Leaper piece = graph.leaper().value();
  const bool covered = formula::OpenMetric::covers(graph.box(), piece);
  const formula::OpenMetric estimate(covered ? graph.box() : Box{}, piece);
  if (!estimate(from, to)) return {};
  BestFirst forward(graph, estimate, from, to);
  BestFirst backward(graph, estimate, to, from);
  constexpr double bytes_per_square = 128;
  const double route_bytes = bytes_per_square * static_cast<double>(estimate(from, to).value());
  const std::uint64_t step_cost = 8 * formula::OpenMetric::lookup_cost(estimate.box(), piece);
  for (std::int64_t steps = 0; !forward.finished() && !backward.finished(); steps += 2) {
    const double bytes = forward.bytes() + backward.bytes();
    // If no route would fit, all that can be found is that there is none, and that shows early.
    constexpr std::int64_t early_steps = 1 << 20;
    budget.require_memory(steps > early_steps ? std::max(bytes, route_bytes) : bytes,
                          "the search round these walls");
    budget.spend(2 * step_cost);
    forward.step(budget);
    backward.step(budget);
  }
  if (backward.finished()) return backward.way_back(budget);
  std::vector<Square> squares = forward.way_back(budget);
  std::ranges::reverse(squares);
  return squares;
}

}  // namespace knightpath::search
