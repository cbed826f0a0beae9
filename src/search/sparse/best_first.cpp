#include "search/sparse/best_first.hpp"

#include <algorithm>
#include <utility>

#include "formula/jump_lattice.hpp"
#include "search/sparse/square_table.hpp"

namespace knightpath::search {
namespace {

/// A* that stores a square only once its estimate equals the bound, and then goes deepest first:
/// where nothing is in the way, it walks straight to the target.
class BestFirst {
 public:
  BestFirst(MoveGraph graph, DistanceMap estimate, Square source, Square target)
      : graph_(std::move(graph)),
        estimate_(std::move(estimate)),
        target_(target),
        bound_(estimate_(source).value()),
        stack_{source} {
    reached_.insert(source, 0);
  }

  [[nodiscard]] bool finished() const { return arrived_ || (stack_.empty() && deferred_.empty()); }

  void step(Budget& budget) {
    reached_.make_room(graph_.jumps().size(), budget);
    if (stack_.empty()) {
      std::swap(stack_, deferred_);
      bound_ += rise_;
    }
    const Square square = stack_.back();
    stack_.pop_back();
    arrived_ = square == target_;
    const std::int64_t moves = reached_(square).value() + 1;
    bool has_longer_ways = false;
    graph_.for_each_move(square, [&](Square next) {
      const Moves rest = estimate_(next);
      if (!rest) return;
      if (moves + *rest > bound_) {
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
    return descend(reached_, graph_.reversed(), target_, budget);
  }

  /// At the peak of the next step. Each stored square is in at most one of the two lists, or the
  /// route.
  [[nodiscard]] double bytes() const {
    return reached_.peak_bytes(graph_.jumps().size()) +
           static_cast<double>(reached_.size() * 2 * sizeof(Square));
  }

 private:
  MoveGraph graph_;
  /// Where all routes have one parity, the bound can skip the other.
  std::int64_t rise_ = formula::is_bipartite(graph_.jumps()) ? 2 : 1;
  DistanceMap estimate_;
  Square target_;
  std::int64_t bound_;
  SquareTable reached_;
  LargeVector<Square> stack_;
  LargeVector<Square> deferred_;
  bool arrived_ = false;
};

}  // namespace

std::optional<std::vector<Square>> best_first_route(const MoveGraph& graph, const OpenBoard& open,
                                                    Square from, Square to,
                                                    const Allowance& allowance) {
  Budget& budget = allowance.budget();
  const std::optional<formula::Leg> leg = open.leg(from, to);
  if (!leg) return std::vector<Square>{};
  BestFirst forward(graph, leg->to_end, from, to);
  BestFirst backward(graph.reversed(), leg->from_start, to, from);
  constexpr double bytes_per_square = 128;
  const double route_bytes = bytes_per_square * static_cast<double>(leg->moves);
  const std::uint64_t step_cost = graph.jumps().size() * open.lookup_cost();
  for (std::int64_t steps = 0; !forward.finished() && !backward.finished(); steps += 2) {
    const double bytes = forward.bytes() + backward.bytes();
    // If no route would fit, all that can be found is that there is none, and that shows early.
    constexpr std::int64_t early_steps = 1 << 20;
    if (!allowance.affords(steps > early_steps ? std::max(bytes, route_bytes) : bytes,
                           "the search round these walls")) {
      return std::nullopt;
    }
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
