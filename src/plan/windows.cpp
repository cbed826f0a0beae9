#include "plan/windows.hpp"

#include <algorithm>
#include <cstdlib>

namespace knightpath {
namespace {

/// How far past its ends and the walls a shortest route may have to go. For a leaper on a wide
/// board 3b is proved; in a strip that barely lets it turn round, 8b^2 is only tested. For any
/// piece on the open plane 4b is proved.
std::int64_t window_margin(const MoveGraph& graph) {
  const std::int64_t b = graph.piece().reach();
  if (!graph.leaper()) return 4 * b;
  const std::int64_t short_side = std::min(graph.box().width(), graph.box().height());
  return b < short_side && short_side < 3 * b ? 8 * b * b : 3 * b;
}

Box cropped(const Terrain& terrain, const Box& window) {
  return is_searched_whole(terrain) ? terrain.box() : overlap(terrain.box(), window);
}

}  // namespace

bool is_searched_whole(const Terrain& terrain) {
  return terrain.grid() || area(terrain.box()) <= 1 << 20;
}

bool has_exact_windows(const MoveGraph& graph) {
  return graph.leaper() || is_searched_whole(graph.terrain()) || graph.terrain().is_open_plane();
}

Box window_round(const MoveGraph& graph, const Box& core, Budget& budget) {
  const std::int64_t room = window_margin(graph);
  // A wall in the margin joins the core. Once none is left there, those outside cannot matter: the
  // window is exact without them, and its routes miss them. Long chains end by taking every wall.
  constexpr int patient_rounds = 32;
  Box inner = core;
  for (int round = 0;; ++round) {
    const Box before = inner;
    const auto is_near = [&](const Box& part) {
      budget.spend();
      return !is_inside(part, inner) &&
             (round == patient_rounds || !overlap(part, grown(inner, room)).empty());
    };
    graph.terrain().wall_list().for_each_where(is_near, [&](Square wall) {
      if (is_near(box_of(wall))) inner = hull(inner, box_of(wall));
    });
    if (inner == before) return cropped(graph.terrain(), grown(inner, room));
  }
}

Box reach_window(const MoveGraph& graph, const Box& sources, std::int64_t moves) {
  return cropped(graph.terrain(), grown(sources, Int128{moves} * graph.piece().reach()));
}

Box routes_window(const MoveGraph& graph, Square from, Square to, std::int64_t moves) {
  const Square middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
  return cropped(graph.terrain(),
                 grown(box_of(middle), Int128{moves} * graph.piece().reach() / 2 + 1));
}

std::int64_t usual_dip(const Piece& piece) {
  const std::optional<Leaper> leaper = piece.leaper_in_the_open();
  if (!leaper) return 4 * piece.reach();
  return leaper == knight ? 2 : leaper->a() + leaper->b();
}

Frame frame_search(const MoveGraph& graph, Square from, Square to, Budget& budget,
                   std::optional<std::int64_t> dip) {
  if (!graph.terrain().is_open_plane()) {
    return {from, to, window_round(graph, hull(from, to), budget)};
  }
  const auto [dx, dy] = to - from;
  const Offset signs =
      graph.piece().is_symmetric() ? Offset{dx < 0 ? -1 : 1, dy < 0 ? -1 : 1} : Offset{1, 1};
  const Square target{dx * signs.dx, dy * signs.dy};
  const std::int64_t past = usual_dip(graph.piece());
  const std::int64_t behind = dip.value_or(past);
  const auto extent = [=](std::int64_t end) {
    return end < 0 ? std::pair(end - past, behind) : std::pair(-behind, end + past);
  };
  const auto [min_x, max_x] = extent(target.x);
  const auto [min_y, max_y] = extent(target.y);
  return {.from = {0, 0},
          .to = target,
          .window = {min_x, max_x, min_y, max_y},
          .origin = from,
          .signs = signs};
}

}  // namespace knightpath
