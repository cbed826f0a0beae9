#include "search/flood/dive.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <knightpath/detail/knight_formula.hpp>
#include <vector>

#include "board/leaper_jumps.hpp"

namespace knightpath::search {
namespace {

/// The squares that one dive has entered, in a table that is never more than half full.
class EnteredSquares {
 public:
  explicit EnteredSquares(std::size_t most) : slots_(std::bit_ceil(2 * most)) {}

  /// Returns whether the square is new.
  bool enter(std::uint64_t index) {
    auto slot = static_cast<std::size_t>((index * 0x9E3779B97F4A7C15U) >> 40U);
    for (; slots_[slot &= slots_.size() - 1] != 0; ++slot) {
      if (slots_[slot] == index + 1) return false;
    }
    slots_[slot] = index + 1;
    return true;
  }

 private:
  std::vector<std::uint64_t> slots_;
};

enum class DiveResult : std::uint8_t { arrived, ran_out, gave_up };

/// Looks for a route of at most `moves` moves. If that is the open board's distance, each square
/// can be entered at only one step, so running out shows that there is none.
DiveResult dive(const OpenGrid& grid, Square from, Square to, std::int64_t moves,
                std::size_t most_steps, std::vector<Square>& route, Budget& budget) {
  constexpr LeaperJumps jumps(knight);
  constexpr std::size_t most_without_progress = 96;
  struct Step {
    Square square;
    unsigned untried;
  };
  const Box& box = grid.tiling().box();
  EnteredSquares entered(most_steps + 1);
  std::vector<Step> path{{from, 0xFF}};
  path.reserve(static_cast<std::size_t>(moves) + 1);
  std::size_t deepest = 0;
  std::size_t last_progress = 0;
  budget.spend(most_steps);
  for (std::size_t steps = 0; !path.empty(); ++steps) {
    Step& step = path.back();
    if (step.square == to) {
      for (const Step& each : path) route.push_back(each.square);
      return DiveResult::arrived;
    }
    if (steps == most_steps || steps == last_progress + most_without_progress) {
      return DiveResult::gave_up;
    }
    // The jump that leaves the target nearest as the crow flies keeps the most ways open.
    const Offset gap = to - step.square;
    std::int64_t best = INT64_MIN;
    for (std::size_t way = 0; way < jumps.size(); ++way) {
      const std::int64_t gain =
          8 * (gap.dx * jumps[way].dx + gap.dy * jumps[way].dy) + static_cast<std::int64_t>(way);
      best = std::max(best, (step.untried >> way & 1U) != 0 ? gain : INT64_MIN);
    }
    const auto way = static_cast<std::size_t>(best & 7);
    const Square next = step.square + jumps[way];
    step.untried &= ~(1U << way);
    const std::int64_t left =
        detail::knight_on_plane(std::abs(to.x - next.x), std::abs(to.y - next.y));
    if (left <= moves - std::ssize(path) && box.contains(next) && grid.is_open(next) &&
        entered.enter(index_in(box, next))) {
      path.push_back({next, 0xFF});
      if (path.size() <= deepest) continue;
      deepest = path.size();
      last_progress = steps;
    }
    while (!path.empty() && path.back().untried == 0) path.pop_back();
  }
  return DiveResult::ran_out;
}

}  // namespace

std::vector<Square> dive_for_route(const OpenGrid& grid, Square from, Square to, Budget& budget) {
  std::int64_t moves = detail::knight_on_plane(std::abs(to.x - from.x), std::abs(to.y - from.y));
  constexpr std::int64_t longest = 1 << 13;
  if (moves > longest) return {};
  const auto most_steps = static_cast<std::size_t>(4 * moves + 256);
  constexpr double bytes_per_step = 48;
  const double bytes = bytes_per_step * static_cast<double>(most_steps);
  if (!budget.fits(bytes)) return {};
  budget.require_memory(bytes, "the search");
  std::vector<Square> route;
  // What lengthens a route is mostly close to an end, where a dive from that end runs out at once.
  DiveResult result = dive(grid, from, to, moves, most_steps, route, budget);
  const bool is_backward = result == DiveResult::gave_up;
  if (is_backward) {
    std::swap(from, to);
    result = dive(grid, from, to, moves, most_steps, route, budget);
  }
  // Every route has the parity of the open board's.
  if (result == DiveResult::ran_out) dive(grid, from, to, moves + 2, most_steps, route, budget);
  if (is_backward) std::ranges::reverse(route);
  return route;
}

}  // namespace knightpath::search
