#include <knightpath/detail/knight_formula.hpp>
#include <knightpath/distance.hpp>

#include "plan/planner.hpp"

namespace knightpath {
namespace {

// Kept apart so that the knight's formula below needs no stack frame.
[[gnu::noinline]] std::int64_t planned_distance(const Board& board, Square from, Square to,
                                                const Options& options) {
  const Terrain& terrain = terrain_of(board);
  terrain.require_on_board(from);
  terrain.require_on_board(to);
  if (const Leaper* leaper = instant_leaper(terrain, options)) {
    if (terrain.box() == Box{}) {
      return formula::LeaperPlane(*leaper).distance(to - from).value_or(-1);
    }
    return formula::OpenMetric(terrain.box(), *leaper)(from, to).value_or(-1);
  }
  return ask(board, options, [=](Planner& planner) { return planner.distance(from, to); })
      .value_or(-1);
}

}  // namespace

[[gnu::flatten]] std::int64_t detail::distance_or_negative(const Board& board, Square from,
                                                           Square to, const Options& options) {
  const Terrain& terrain = terrain_of(board);
  if (is_instant_knight(terrain, options) && terrain.may_name(from) && terrain.may_name(to)) {
    return knight_in_box(terrain.box(), from, to).value_or(-1);
  }
  return planned_distance(board, from, to, options);
}

}  // namespace knightpath
