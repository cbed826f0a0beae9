#include "cli/answers.hpp"

#include <fmt/format.h>

#include <knightpath/distance.hpp>

#include "questions/meet/meet.hpp"

namespace knightpath::cli {

template <class More>
void Answers::json_line(Moves moves, More write_more) {
  text::Json json(out_, placed_.notation);
  json.line([&] {
    json.key("from").square(placed_.squares.front()).key("to").square(placed_.squares.back());
    write_more(json.key("moves").number(moves));
  });
}

void Answers::distance(Moves moves) {
  if (as_json_) {
    json_line(moves, [](text::Json&) {});
  } else {
    out_ << moves.value_or(-1) << "\n";
  }
}

void Answers::route(const Route& route) {
  if (!as_json_) {
    (route ? out_.squares(route, placed_.notation) : out_ << "-1") << "\n";
  } else if (route) {
    json_line(route.moves(), [&route](text::Json& json) { json.key("route").squares(route); });
  } else {
    json_line(std::nullopt, [](text::Json& json) { json.key("route").null(); });
  }
}

void Answers::count(const Solver& solver, std::uint64_t modulus) {
  const Square from = placed_.squares.front();
  const Square to = placed_.squares.back();
  const std::string digits = solver.count_routes(from, to, modulus).to_string();
  if (as_json_) {
    json_line(solver.distance(from, to),
              [&digits](text::Json& json) { json.key("count").string(digits); });
  } else {
    out_ << digits << "\n";
  }
}

void Answers::meeting_json(const std::optional<Meeting>& meeting, bool with_routes) {
  text::Json json(out_, placed_.notation);
  if (!meeting) {
    json.line([&] {
      json.key("turns").null().key("moves").null().key("square").null();
      if (with_routes) json.key("routes").null();
    });
    return;
  }
  const std::vector<Route> routes = with_routes ? meeting->routes() : std::vector<Route>{};
  json.line([&] {
    json.key("turns")
        .number(meeting->turns)
        .key("moves")
        .literal(fmt::format("{}", exact_moves(*meeting)));
    json.key("square").square(meeting->square);
    if (!with_routes) return;
    json.key("routes").array([&] {
      for (const Route& route : routes) json.squares(route);
    });
  });
}

}  // namespace knightpath::cli
