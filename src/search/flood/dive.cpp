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
                std::size_t most_steps, Budget& budget) {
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
    if (step.square == to) return DiveResult::arrived;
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

Moves dive_for_distance(const OpenGrid& grid, Square from, Square to, std::int64_t least,
                        Budget& budget) {
  const std::int64_t open =
      detail::knight_on_plane(std::abs(to.x - from.x), std::abs(to.y - from.y));
  constexpr std::int64_t longest = 1 << 13;
  if (least > open + 2 || open > longest) return std::nullopt;
  const auto most_steps = static_cast<std::size_t>(4 * open + 256);
  // What lengthens a route is mostly close to an end, where a dive from that end runs out at once.
  for (int end = 0; end < 2 && least <= open; ++end) {
    const DiveResult result = dive(grid, from, to, open, most_steps, budget);
    if (result == DiveResult::arrived) return open;
    if (result == DiveResult::ran_out) least = open + 2;
    if (result == DiveResult::gave_up) std::swap(from, to);
  }
  // Every route has the parity of the open board's.
  if (least > open && dive(grid, from, to, open + 2, most_steps, budget) == DiveResult::arrived) {
    return open + 2;
  }
  return std::nullopt;
}

}  // namespace knightpath::search
