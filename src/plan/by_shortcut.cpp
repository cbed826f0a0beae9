// The methods whose cost follows the walls and the piece, and not the area between the ends.
#include <algorithm>
#include <cmath>
#include <utility>

#include "plan/methods.hpp"
#include "search/plane_route.hpp"
#include "search/route_steps.hpp"
#include "search/sparse/best_first.hpp"
#include "search/sparse/cage.hpp"
#include "search/sparse/detour.hpp"
#include "search/sparse/steering.hpp"
#include "search/sparse/table_search.hpp"

namespace knightpath {
namespace {

std::optional<Answer> answer_via(PairQuestion& question,
                                 const std::optional<search::Waypoints>& waypoints) {
  if (!waypoints) return std::nullopt;
  if (waypoints->empty()) return no_route;
  std::vector<Route> legs;
  for (std::size_t index = 1; index < waypoints->size(); ++index) {
    legs.push_back(route_of_leg(
        question.open_board()->leg((*waypoints)[index - 1], (*waypoints)[index]).value()));
  }
  return Answer::of(joined_route(std::move(legs)));
}

std::optional<Answer> by_cage(PairQuestion& question, double most_bytes) {
  const auto is_caged = [&](const MoveGraph& graph, Square end, Square other) {
    return search::is_caged(graph, end, other, most_bytes, question.budget);
  };
  if (is_caged(question.graph, question.from, question.to) ||
      is_caged(question.graph.reversed(), question.to, question.from)) {
    return no_route;
  }
  return std::nullopt;
}

}  // namespace

bool wants_shortcut(PairQuestion& question) {
  const search::Allowance* allowance = question.allowance();
  return allowance != nullptr && !allowance->is_spent();
}

/// Ends that are close, or shut in a pocket, are settled for a small part of what the next method
/// would cost to set up.
std::optional<Answer> by_search_nearby(PairQuestion& question) {
  const MoveGraph& graph = question.graph;
  const double set_up =
      graph.piece().leaper_in_the_open()
          ? static_cast<double>(
                search::OpenBoard(graph.box(), graph.piece(), question.budget).map_cost())
          : search::plane_route_squares(graph.piece(), question.to - question.from);
  const double most_squares =
      std::clamp(std::min(set_up / 32, question.allowance()->units_left() / 64), 32.0, 0x1p17);
  constexpr double table_bytes = 512;
  if (!question.budget.fits(table_bytes * (most_squares + 256))) return std::nullopt;
  auto squares = search::route_from_both_ends(graph, graph.box(), question.from, question.to,
                                              most_squares, question.budget);
  return squares ? std::optional(question.answer_with(std::move(*squares))) : std::nullopt;
}

bool is_on_open_strip(PairQuestion& question) {
  return question.allowance() != nullptr && question.planner.kind() == BoardKind::strip;
}

std::optional<Answer> by_shortened_strip(PairQuestion& question) {
  const Box& box = question.graph.box();
  const Leaper leaper = question.graph.leaper().value();
  const DistanceMap to_end =
      search::strip_distances(box, leaper, question.to, *question.allowance());
  if (!to_end) return std::nullopt;
  if (question.wanted == Wanted::distance) return Answer{to_end(question.from)};
  auto leg = search::OpenBoard(box, Piece(leaper), question.budget)
                 .leg(question.from, question.to, to_end);
  return leg ? Answer::of(route_of_leg(std::move(*leg))) : no_route;
}

bool has_open_board(PairQuestion& question) {
  return wants_shortcut(question) && question.open_board() != nullptr;
}

std::optional<Answer> by_clear_way(PairQuestion& question) {
  std::optional<formula::Leg> leg = question.open_board()->leg(question.from, question.to);
  if (!leg) return no_route;
  if (!leg->is_clear(question.graph.terrain(), question.budget)) return std::nullopt;
  return Answer::of(route_of_leg(std::move(*leg)));
}

bool is_for_other_piece(PairQuestion& question) {
  return wants_shortcut(question) && !question.graph.leaper();
}

std::optional<Answer> by_straight_line(PairQuestion& question) {
  constexpr double most_squares = 1 << 27;
  const double squares =
      search::plane_route_squares(question.graph.piece(), question.to - question.from);
  if (squares > most_squares || !question.budget.fits(6 * squares)) return std::nullopt;
  auto route = search::plane_route(question.graph, question.from, question.to, question.budget);
  return route ? std::optional(Answer::of(std::move(*route))) : std::nullopt;
}

bool is_among_few_walls(PairQuestion& question) {
  return wants_shortcut(question) && !question.graph.terrain().listed_walls().empty();
}

std::optional<Answer> by_small_cage(PairQuestion& question) { return by_cage(question, 32 << 20); }

std::optional<Answer> by_large_cage(PairQuestion& question) { return by_cage(question, HUGE_VAL); }

std::optional<Answer> by_steering(PairQuestion& question) {
  return answer_via(question,
                    search::steer_round_walls(question.graph, *question.open_board(), question.from,
                                              question.to, *question.allowance()));
}

std::optional<Answer> by_detour(PairQuestion& question) {
  return answer_via(
      question, search::detour_round_walls(question.graph, *question.open_board(), question.from,
                                           question.to, *question.allowance()));
}

std::optional<Answer> by_cut(PairQuestion& question) {
  const search::OpenBoard* open = question.open_board();
  if (search::is_cut_off(question.graph, open != nullptr ? open->map_from(question.from) : nullptr,
                         question.from, question.to, question.budget)) {
    return no_route;
  }
  return std::nullopt;
}

bool has_estimate(PairQuestion& question) {
  return is_among_few_walls(question) &&
         (question.open_board() != nullptr || question.graph.piece().leaper_in_the_open());
}

std::optional<Answer> by_best_first(PairQuestion& question) {
  // On a long leaper's strip, the infinite board is the best guide that is cheap.
  const search::OpenBoard guide =
      question.open_board() != nullptr
          ? *question.open_board()
          : search::OpenBoard(Box{}, question.graph.piece(), question.budget);
  auto squares = search::best_first_route(question.graph, guide, question.from, question.to,
                                          *question.allowance());
  return squares ? std::optional(question.answer_with(std::move(*squares))) : std::nullopt;
}

}  // namespace knightpath
