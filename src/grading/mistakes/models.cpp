#include "grading/mistakes/models.hpp"

#include <fmt/format.h>

#include <knightpath/distance.hpp>

#include "board/leaper_jumps.hpp"

namespace knightpath::grading {

Jumps knight_without(Offset lost) {
  std::vector<Offset> jumps;
  for (const Offset jump : LeaperJumps(knight)) {
    if (jump != lost) jumps.push_back(jump);
  }
  return Jumps::only(jumps);
}

Moves search_within(const Box& window, Square from, Square to, const std::optional<Jumps>& jumps) {
  if (from == to) return 0;
  if (!window.contains(to)) return std::nullopt;
  if (window.contains(from)) {
    constexpr std::uint64_t memory = 1U << 27U;
    return distance(Board(bounds_of(window)), from, to,
                    {.threads = 1, .max_memory = memory, .jumps = jumps});
  }
  Moves best;
  for (const Offset jump : LeaperJumps(knight)) {
    if (!window.contains(from + jump)) continue;
    const Moves rest = search_within(window, from + jump, to, jumps);
    if (rest && (!best || *rest + 1 < *best)) best = *rest + 1;
  }
  return best;
}

std::string missing_jump(Offset lost) {
  return fmt::format("a missing jump: the answers are those of a knight that cannot move by {},{}",
                     lost.dx, lost.dy);
}

}  // namespace knightpath::grading
