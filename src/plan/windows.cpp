#include "plan/windows.hpp"

#include <algorithm>
#include <cstdlib>

namespace knightpath::query {
namespace {

/// How far past its ends and the walls a shortest route may have to go. On a wide board 3b is
/// proved. In a strip that barely lets a long leaper turn round, 8b^2 is only tested.
std::int64_t margin(const Box& box, Leaper piece) {
  const std::int64_t b = piece.b();
  const std::int64_t short_side = std::min(box.width(), box.height());
  return b < short_side && short_side < 3 * b ? 8 * b * b : 3 * b;
}

Box cropped(const Terrain& terrain, const Box& window) {
  return is_searched_whole(terrain) ? terrain.box() : overlap(terrain.box(), window);
}

}  // namespace

bool is_searched_whole(const Terrain& terrain) {
  return terrain.grid() || area(terrain.box()) <= 1 << 20;
}

Box exact_window(const Terrain& terrain, const Box& core, Leaper piece) {
  const std::int64_t room = margin(terrain.box(), piece);
  // A wall in the margin joins the core. Once none is left there, those outside cannot matter: the
  // window is exact without them, and its routes miss them. Long chains end by taking every wall.
  constexpr int patient_rounds = 32;
  Box inner = core;
  for (int round = 0;; ++round) {
    const Box before = inner;
    for (const Square wall : terrain.listed_walls()) {
      if (round == patient_rounds || grown(inner, room).contains(wall)) {
        inner = hull(inner, box_of(wall));
      }
    }
    if (inner == before) return cropped(terrain, grown(inner, room));
  }
}

Box reach_window(const Terrain& terrain, Square source, std::int64_t moves, Leaper piece) {
  return cropped(terrain, grown(box_of(source), Int128{moves} * piece.b()));
}

Box corridor_window(const Terrain& terrain, Square from, Square to, std::int64_t moves,
                    Leaper piece) {
  const Square middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
  return cropped(terrain, grown(box_of(middle), Int128{moves} * piece.b() / 2 + 1));
}

Frame frame_search(const Terrain& terrain, Square from, Square to, Leaper piece,
                   std::optional<std::int64_t> dip) {
  if (!terrain.is_open_plane()) return {from, to, exact_window(terrain, hull(from, to), piece)};
  const auto [dx, dy] = to - from;
  const Square target{std::abs(dx), std::abs(dy)};
  const std::int64_t past = usual_dip(piece);
  const std::int64_t below = dip.value_or(past);
  return {.from = {0, 0},
          .to = target,
          .window = {-below, target.x + past, -below, target.y + past},
          .origin = from,
          .signs = {dx < 0 ? -1 : 1, dy < 0 ? -1 : 1}};
}

}  // namespace knightpath::query
