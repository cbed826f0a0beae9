#include <knightpath/detail/knight_formula.hpp>
#include <knightpath/distance.hpp>

#include "plan/planner.hpp"

namespace knightpath {
namespace {

// Kept apart so that the knight's formula below needs no stack frame.
[[gnu::noinline]] Moves planned_distance(const Board& board, Square from, Square to,
                                         const Options& options) {
  const Terrain& terrain = terrain_of(board);
  terrain.require_on_board(from);
  terrain.require_on_board(to);
  if (const Leaper* leaper = instant_leaper(terrain, options))
    return formula::OpenMetric(terrain.box(), *leaper)(from, to);
  return ask(board, options, [=](Planner& planner) { return planner.distance(from, to); });
}

}  // namespace

std::optional<std::int64_t> distance(const Board& board, Square from, Square to,
                                     const Options& options) {
  const Terrain& terrain = terrain_of(board);
  if (is_instant_knight(terrain, options) && terrain.may_name(from) && terrain.may_name(to)) {
    return detail::knight_in_box(terrain.box(), from, to);
  }
  return planned_distance(board, from, to, options);
}

}  // namespace knightpath
