#include <cmath>

#include "formula/jump_lattice.hpp"
#include "plan/planner.hpp"
#include "plan/windows.hpp"
#include "search/open_board.hpp"
#include "search/plane_route.hpp"
#include "search/route_steps.hpp"
#include "search/sparse/cage.hpp"
#include "search/sparse/table_search.hpp"

namespace knightpath {

/// The methods whose cost does not follow the distance. Nothing if none of them settles it.
std::optional<Route> Planner::shortcut_for_other_piece(Square from, Square to) {
  // Where the knight cannot go even with no walls, the xiangqi horse cannot.
  const std::optional<Leaper> leaper = graph_.piece().leaper_in_the_open();
  const DistanceMap open_distance =
      leaper ? search::OpenBoard(graph_.box(), *leaper, budget_).map_from(from) : nullptr;
  if (open_distance && !open_distance(to)) return Route{};
  // Near ends and small pockets show at once, however long the jumps.
  const double band_squares = search::plane_route_squares(graph_.piece(), to - from);
  if (auto route = route_nearby(from, to, std::min(band_squares / 128, 0x1p17))) {
    return route;
  }
  constexpr double most_band_squares = 1 << 27;
  if (band_squares <= most_band_squares && budget_.fits(6 * band_squares)) {
    if (auto route = search::plane_route(graph_, from, to, budget_)) return route;
  }
  if (search::is_cut_off(graph_, open_distance, from, to, budget_)) return Route{};
  return std::nullopt;
}

/// Each stage is exact or passes the question on.
Planner::Settled Planner::settle_other_piece(Square from, Square to) {
  if (!formula::fractional_route(graph_.jumps(), to - from)) return {Route{}};
  if (method_ != Method::bfs) {
    if (auto route = shortcut_for_other_piece(from, to)) return {std::move(route)};
  }
  // A route in any window bounds the distance, and so gives a window that holds every shorter one.
  // While there is none the window grows, but not so far that a refusal would be slow.
  Box window = window_round(graph_, hull(from, to), budget_);
  const double most_bytes = std::max(0x1p27, 16 * search_bytes(window));
  while (!graph_.terrain().is_open_plane() && search_bytes(window) <= most_bytes &&
         budget_.fits(search_bytes(window))) {
    if (window == graph_.box()) return {std::nullopt, window};
    if (const Moves moves = searched_distance(window, from, to)) {
      if (*moves == graph_.piece().least_moves(to - from)) return {std::nullopt, window, moves};
      const Box exact = routes_window(graph_, from, to, *moves);
      if (budget_.fits(search_bytes(exact))) return {std::nullopt, exact};
      break;
    }
    window = overlap(graph_.box(), grown(window, std::max(window.width(), window.height()) / 2));
  }
  recent_.search.reset();
  return {listed_route(search::route_from_both_ends(graph_, from, to, HUGE_VAL, budget_).value())};
}

}  // namespace knightpath
