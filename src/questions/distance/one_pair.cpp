#include <knightpath/detail/knight_formula.hpp>
#include <knightpath/distance.hpp>

#include "plan/planner.hpp"

namespace knightpath {
namespace {

// These are kept apart so that the commonest question needs no stack frame.

[[gnu::noinline]] std::int64_t planned_distance(const Board& board, Square from, Square to,
                                                const Options& options) {
  const Terrain& terrain = terrain_of(board);
  terrain.require_on_board(from);
  terrain.require_on_board(to);
  if (const Leaper* leaper = instant_leaper(terrain, options)) {
    return formula::OpenMetric(terrain.box(), *leaper)(from, to).value_or(-1);
  }
  return ask(board, options, [=](Planner& planner) { return planner.distance(from, to); })
      .value_or(-1);
}

[[gnu::noinline]] std::int64_t other_distance(const Board& board, Square from, Square to,
                                              const Options& options) {
  const Terrain& terrain = terrain_of(board);
  if (allows_instant(options) && terrain.is_open_plane() && legal_squares.contains(from) &&
      legal_squares.contains(to)) {
    return formula::LeaperPlane::moves_or_no_route(*Piece::named_leaper(options), to - from);
  }
  return planned_distance(board, from, to, options);
}

[[gnu::noinline, gnu::flatten]] std::int64_t close_knight_distance(const Box& box, Square from,
                                                                   Square to) {
  return knight_in_box(box, from, to).value_or(-1);
}

}  // namespace

std::int64_t detail::distance_or_negative(const Board& board, Square from, Square to,
                                          const Options& options) {
  const Terrain& terrain = terrain_of(board);
  const Terrain::WideOpenPart& part = terrain.wide_open_part();
  // After so many tests GCC would guess that the rest hardly ever runs, and optimise it for size.
  if (__builtin_expect(wants_instant_knight(options) && part.contains(from) && part.contains(to),
                       1)) {
    const std::int64_t dx = magnitude(to.x - from.x);
    const std::int64_t dy = magnitude(to.y - from.y);
    if (std::max(dx, dy) > knight_edge_reach) return knight_lower_bound(dx, dy);
    return close_knight_distance(terrain.box(), from, to);
  }
  return other_distance(board, from, to, options);
}

}  // namespace knightpath
