#include <algorithm>
#include <utility>

#include "formula/jump_lattice.hpp"
#include "plan/planner.hpp"
#include "plan/preparation.hpp"
#include "plan/windows.hpp"
#include "search/flood/both_ends.hpp"
#include "search/open_board.hpp"
#include "search/route_steps.hpp"
#include "search/sparse/table_search.hpp"

namespace knightpath {
namespace {

Route open_route(const MoveGraph& graph, Square from, Square to, Budget& budget) {
  auto leg = search::OpenBoard(graph.box(), graph.leaper().value(), budget).leg(from, to);
  return leg ? route_of_leg(std::move(*leg)) : Route{};
}

Moves moves_in(const Route& route) { return route ? Moves{route.moves()} : std::nullopt; }

}  // namespace

bool Planner::is_plainly_hopeless(Square from, Square to) {
  budget_.spend();
  if (graph_.terrain().is_wall(from) || graph_.terrain().is_wall(to)) return true;
  if (const auto* tables = preparation_ != nullptr ? preparation_->tables() : nullptr) {
    return !tables->regions.are_joined(from, to);
  }
  const std::optional<Leaper> leaper = graph_.piece().leaper_in_the_open();
  if (leaper == knight || (leaper && method_ == Method::bfs)) return false;
  if (leaper) return !formula::LeaperPlane(*leaper).connects(to - from);
  return !formula::is_on_lattice(graph_.jumps(), to - from);
}

std::optional<Route> Planner::obvious_route(Square from, Square to) {
  if (is_plainly_hopeless(from, to)) return Route{};
  if (from == to) return listed_route({from});
  // Ends that are close, or shut in a pocket, are settled before any other method could set up.
  constexpr std::int64_t close = 4;
  const Strategy chosen = strategy();
  const bool is_worth_a_look =
      chosen == Strategy::strip ||
      (chosen == Strategy::few_walls && graph_.piece().least_moves(to - from) <= close);
  return is_worth_a_look ? route_nearby(from, to, 32) : std::nullopt;
}

Moves Planner::distance(Square from, Square to) {
  if (strategy() == Strategy::formula) {
    budget_.spend(formula::OpenMetric::lookup_cost(graph_.box(), graph_.leaper().value()));
    return formula::OpenMetric(graph_.box(), graph_.leaper().value())(from, to);
  }
  if (const auto route = obvious_route(from, to)) return moves_in(*route);
  Frame frame = frame_search(graph_, from, to, budget_);
  const double bytes =
      floods() ? search::flood_distance_bytes(graph_, frame.window) : search_bytes(frame.window);
  const Settled settled = settle(frame, from, to, bytes);
  if (settled.route) return moves_in(*settled.route);
  return settled.moves ? settled.moves : searched_distance(settled.window, frame.from, frame.to);
}

bool Planner::reachable(Square from, Square to) {
  const bool is_prepared = preparation_ != nullptr && preparation_->tables() != nullptr;
  if (is_prepared && graph_.is_reversible()) return !is_plainly_hopeless(from, to);
  return distance(from, to).has_value();
}

Route Planner::route(Square from, Square to) {
  if (const auto route = obvious_route(from, to)) return *route;
  if (strategy() == Strategy::formula) return open_route(graph_, from, to, budget_);
  Frame frame = frame_search(graph_, from, to, budget_);
  const Settled settled = settle(frame, from, to, search_bytes(frame.window));
  if (settled.route) return *settled.route;
  frame.window = settled.window;
  return searched_route(frame);
}

Planner::Settled Planner::settle(const Frame& frame, Square from, Square to, double search_bytes) {
  const Box& window = frame.window;
  const Strategy chosen = strategy(window, 1);
  if (chosen == Strategy::search || (method_ == Method::bfs && has_exact_windows(graph_))) {
    return {std::nullopt, window};
  }
  recent_.search.reset();
  if (chosen == Strategy::other_piece) return settle_other_piece(from, to);
  if (chosen == Strategy::few_walls) {
    return {race_search(window, from, to, search_bytes,
                        [&] { return route_among_few_walls(from, to); }),
            window};
  }
  const auto along_strip = [&] { return open_route(graph_, from, to, budget_); };
  if (auto route = race_search(window, from, to, search_bytes, along_strip)) {
    return {std::move(route)};
  }
  // A strip's window is only tested, so its answer stands only where a longer one could not be
  // better.
  const Moves moves = searched_distance(window, from, to);
  if (window == graph_.box() ||
      (moves && is_inside(routes_window(graph_, from, to, *moves), window))) {
    return moves ? Settled{std::nullopt, window, moves} : Settled{Route{}};
  }
  recent_.search.reset();
  return {along_strip()};
}

std::optional<Route> Planner::race_search(const Box& window, Square from, Square to,
                                          double search_bytes,
                                          const std::function<Route()>& shortcut) {
  if (!budget_.fits(search_bytes) || (!floods() && area(window) > INT32_MAX)) return shortcut();
  std::optional<Route> found;
  const auto try_shortcut = [&](double units) {
    try {
      return budget_.try_within(units, [&] { found = shortcut(); });
    } catch (const LimitExceeded&) {
      // It is short of memory that the search does not need, unless the deadline has passed.
      budget_.check_in();
      return false;
    }
  };
  if (floods()) {
    // The flood covers some 100 squares in the time of a unit.
    if (area(window) > 1 << 18) try_shortcut(area(window) / 128);
    return found;
  }
  // The textbook search may end long before it has covered its window, so the turns start short. By
  // the time it has covered an eighth, it has too little left to be worth racing.
  for (double units = 1024; units < area(window) / 8; units *= 2) {
    const auto search = search_from(window, from);
    if (budget_.try_within(units, [&] { search->reach(to, budget_); })) break;
    // It has touched only so much of its memory: at worst, a page for each square.
    const HeldMemory held(budget_, std::min(search_bytes, 8192 * units), "the search");
    // The shortcut's units cost more, and it starts afresh each time.
    if (try_shortcut(units / 4)) break;
  }
  return found;
}

std::optional<Route> Planner::route_nearby(Square from, Square to, double most_squares) {
  constexpr double table_bytes = 512;
  if (!budget_.fits(table_bytes * (most_squares + 256))) return std::nullopt;
  auto squares = search::route_from_both_ends(graph_, from, to, most_squares, budget_);
  return squares ? std::optional(listed_route(std::move(*squares))) : std::nullopt;
}

Moves Planner::searched_distance(const Box& window, Square from, Square to) {
  recent_.same_starts = std::exchange(recent_.from, from) == from ? recent_.same_starts + 1 : 0;
  recent_.same_goals = std::exchange(recent_.to, to) == to ? recent_.same_goals + 1 : 0;
  const auto is_long_run = [&](int run) {
    return is_searched_whole(graph_.terrain()) && is_worth_sharing(static_cast<std::size_t>(run)) &&
           budget_.fits(2 * search_bytes(window));
  };
  if (is_long_run(recent_.same_starts)) return search_from(window, from)->reach(to, budget_);
  if (is_long_run(recent_.same_goals)) return search_from(window, to, true)->reach(from, budget_);

  const std::uint64_t spent_before = budget_.units_spent();
  Moves moves;
  if (floods()) {
    recent_.search.reset();
    const auto* tables = preparation_ != nullptr ? preparation_->tables() : nullptr;
    const auto* landmarks = tables != nullptr && tables->landmarks ? &*tables->landmarks : nullptr;
    moves = search::flood_distance(graph_, window, from, to, landmarks, budget_);
  } else {
    moves = search_from(window, from)->reach(to, budget_);
  }
  if (preparation_ != nullptr) {
    preparation_->note_search(budget_.units_spent() - spent_before, graph_, budget_);
  }
  return moves;
}

Route Planner::searched_route(const Frame& frame) {
  const auto search = search_from(frame.window, frame.from);
  const Moves moves = search->reach(frame.to, budget_);
  if (!moves) return {};
  std::vector<Square> squares = descend(search->distances(), graph_.reversed(), frame.to, budget_);
  std::ranges::reverse(squares);
  for (Square& square : squares) square = frame.unfold(square);
  return listed_route(std::move(squares));
}

}  // namespace knightpath
