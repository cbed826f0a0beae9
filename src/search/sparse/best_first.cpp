#include "search/sparse/best_first.hpp"

#include <algorithm>
#include <utility>

#include "formula/open_metric.hpp"
#include "search/square_table.hpp"
#include "support/limits.hpp"

namespace knightpath::search {
namespace {

/// A* that stores a square only once its estimate equals the bound, and then goes deepest first:
/// where nothing is in the way, it walks straight to the target.
class BestFirst {
 public:
  BestFirst(const Terrain& terrain, const formula::OpenMetric& estimate, Square source,
            Square target)
      : terrain_(terrain),
        estimate_(estimate),
        jumps_(estimate.piece()),
        target_(target),
        bound_(estimate(source, target).value()),
        stack_{source} {
    reached_.insert(source, 0);
  }

  [[nodiscard]] bool finished() const { return arrived_ || (stack_.empty() && deferred_.empty()); }

  void step() {
    if (stack_.empty()) {
      std::swap(stack_, deferred_);
      bound_ += 2;  // All routes have one parity.
    }
    const Square square = stack_.back();
    stack_.pop_back();
    arrived_ = square == target_;
    const std::int64_t moves = reached_(square).value() + 1;
    bool has_longer_ways = false;
    for (const Offset jump : jumps_) {
      const Square next = square + jump;
      if (!terrain_.can_land(next)) continue;
      if (moves + estimate_(next, target_).value() > bound_) {
        has_longer_ways = true;
      } else if (!reached_(next)) {
        reached_.insert(next, moves);
        stack_.push_back(next);
      }
    }
    if (has_longer_ways) deferred_.push_back(square);
  }

  /// From the target back to the source.
  [[nodiscard]] std::vector<Square> way_back() const {
    if (!arrived_) return {};
    return descend(reached_, jumps_, target_, reached_(target_).value());
  }

  /// At the peak of the next step. Each stored square is in at most one of the two lists, or the
  /// route.
  [[nodiscard]] double bytes() const {
    return reached_.peak_bytes(jumps_.size()) +
           static_cast<double>(reached_.size() * 2 * sizeof(Square));
  }

 private:
  const Terrain& terrain_;
  const formula::OpenMetric& estimate_;
  LeaperJumps jumps_;
  Square target_;
  std::int64_t bound_;
  SquareTable reached_;
  std::vector<Square> stack_;
  std::vector<Square> deferred_;
  bool arrived_ = false;
};

}  // namespace

std::optional<std::vector<Square>> best_first_route(const Terrain& terrain, Square from, Square to,
                                                    std::optional<double> patience,
                                                    const Options& options) {
  const bool covered = formula::OpenMetric::covers(terrain.box(), options.piece);
  const formula::OpenMetric estimate(covered ? terrain.box() : Box{}, options.piece);
  if (!estimate(from, to)) return std::vector<Square>{};
  BestFirst forward(terrain, estimate, from, to);
  BestFirst backward(terrain, estimate, to, from);
  constexpr double bytes_per_square = 128;
  const double route_bytes = bytes_per_square * static_cast<double>(estimate(from, to).value());
  Watch watch(options, static_cast<double>(options.max_memory) / bytes_per_square);
  for (std::int64_t steps = 0; !forward.finished() && !backward.finished(); steps += 2) {
    const double bytes = forward.bytes() + backward.bytes();
    if (patience && (static_cast<double>(steps) > *patience || !fits_memory(bytes, options))) {
      return std::nullopt;
    }
    // If no route would fit, all that can be found is that there is none, and that shows early.
    constexpr std::int64_t early_steps = 1 << 20;
    require_memory(steps > early_steps && !patience ? std::max(bytes, route_bytes) : bytes,
                   "the search round these walls", options);
    watch.advance(2);
    forward.step();
    backward.step();
  }
  if (backward.finished()) return backward.way_back();
  std::vector<Square> squares = forward.way_back();
  std::ranges::reverse(squares);
  return squares;
}

}  // namespace knightpath::search
