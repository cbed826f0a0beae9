#include <algorithm>
#include <bit>
#include <cstdlib>
#include <knightpath/detail/knight_formula.hpp>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "board/leaper_jumps.hpp"
#include "formula/knight_meeting.hpp"

namespace knightpath::formula {
namespace {

/// Within one class of squares modulo 12 the rounding in the knight's lower bound is constant, so
/// the sum of the bounds is convex there.
constexpr std::int64_t period = 12;

/// The 32 directions between which the slopes of that sum keep their order. With them a local
/// minimum is global; with the eight of a king it is not.
std::vector<Offset> descent_directions() {
  std::vector<Offset> directions;
  for (const Leaper shape : {Leaper{0, 1}, {1, 3}, {2, 5}, {1, 2}, {1, 1}}) {
    for (const Offset jump : LeaperJumps(shape)) directions.push_back(jump);
  }
  return directions;
}

class MedianSearch {
 public:
  using Scored = std::pair<Int128, Square>;

  MedianSearch(const Box& box, const Box& candidates, std::span<const Square> knights,
               Budget& budget)
      : box_(box),
        // Beyond the reach of the exceptions, a step of one period toward the knights never hurts.
        region_(overlap(candidates, grown(hull(knights), period + detail::knight_edge_reach))),
        meter_(budget, 12'000.0 * static_cast<double>(knights.size())) {
    std::map<Square, std::uint64_t> crowds;
    for (const Square knight : knights) ++crowds[knight];
    crowds_.assign(crowds.begin(), crowds.end());
  }

  Scored run() {
    // The bound never exceeds the true total, so only squares with a lower bound can do better.
    std::set<Scored> queue = minima_of_classes();
    std::set<Square> seen;
    for (const auto& [bound, square] : queue) seen.insert(square);
    Scored best{true_total(queue.begin()->second), queue.begin()->second};
    while (!queue.empty() && queue.begin()->first < best.first) {
      const Square square = queue.extract(queue.begin()).value().second;
      best = std::min(best, Scored{true_total(square), square});
      for (const Offset way : directions_) {
        const Square next = square + Offset{period * way.dx, period * way.dy};
        if (region_.contains(next) && seen.insert(next).second) queue.insert(scored(next));
      }
    }
    return best;
  }

 private:
  std::set<Scored> minima_of_classes() {
    std::set<Scored> minima;
    Square near{region_.min_x + region_.width() / 2, region_.min_y + region_.height() / 2};
    // The longest step is then 5/4 of the region, which cannot overflow.
    auto stride = static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(
        std::max(region_.width(), region_.height()) / (4 * period) + 1)));
    for_each_square({0, period - 1, 0, period - 1}, [&](Square residue) {
      Square start = near + Offset{floor_mod(residue.x - near.x, period),
                                   floor_mod(residue.y - near.y, period)};
      if (start.x > region_.max_x) start.x -= period;
      if (start.y > region_.max_y) start.y -= period;
      if (!region_.contains(start)) return;
      near = minima.insert(descend_from(start, std::exchange(stride, 1))).first->second;
    });
    return minima;
  }

  Scored descend_from(Square start, std::int64_t stride) {
    const std::int64_t longest_stride = max_coordinate / (2 * period);
    Scored here = scored(start);
    while (stride > 0) {
      const Scored before = here;
      for (const Offset way : directions_) {
        const Square next =
            before.second + Offset{period * stride * way.dx, period * stride * way.dy};
        if (!region_.contains(next)) continue;
        if (const Scored candidate = scored(next); candidate.first < here.first) here = candidate;
      }
      stride = here == before ? stride / 2 : std::min(2 * stride, longest_stride);
    }
    return here;
  }

  Scored scored(Square square) {
    return {total([square](Square knight) {
              return detail::knight_lower_bound(std::abs(square.x - knight.x),
                                                std::abs(square.y - knight.y));
            }),
            square};
  }

  Int128 true_total(Square square) {
    return total(
        [&](Square knight) { return detail::knight_in_box(box_, knight, square).value(); });
  }

  template <class Distance>
  Int128 total(Distance distance) {
    meter_.advance(crowds_.size());
    Int128 sum = 0;
    for (const auto& [knight, count] : crowds_) {
      sum += Int128{count} * static_cast<std::uint64_t>(distance(knight));
    }
    return sum;
  }

  Box box_;
  Box region_;
  ProgressMeter meter_;
  std::vector<std::pair<Square, std::uint64_t>> crowds_;
  std::vector<Offset> directions_ = descent_directions();
};

}  // namespace

Square knights_median(const Box& box, std::span<const Square> knights, Budget& budget) {
  const auto [total, square] = MedianSearch(box, box, knights, budget).run();
  if (legal_squares.contains(square)) return square;
  const auto legal = MedianSearch(box, overlap(box, legal_squares), knights, budget).run();
  return legal.first == total ? legal.second : square;
}

}  // namespace knightpath::formula
