#include <knightpath/routes.hpp>

#include "cli/answers.hpp"
#include "cli/console.hpp"
#include "cli/question.hpp"

namespace knightpath::cli {
namespace {

void write_every_route(Question& question, const text::PlacedSquares& placed) {
  if (question.format != "text" && question.format != "json") {
    throw InvalidInput("--all writes only text or json");
  }
  std::int64_t left = question.arguments.integer("--limit", 0).value_or(INT64_MAX);
  const Routes all = routes(placed.board, placed.squares[0], placed.squares[1], question.options);
  if (left == 0) return;
  Answers answers(question.output, question.format == "json", placed);
  bool is_first = true;
  for (const Route& route : all) {
    answers.route(route);
    if (std::exchange(is_first, false)) question.output.flush();
    if (--left == 0) break;
  }
  if (is_first) answers.route({});
}

void write_one_route(Question& question, const text::PlacedSquares& placed) {
  const Route found = route(placed.board, placed.squares[0], placed.squares[1], question.options);
  if (question.format == "csv") {
    for (const Square square : found) {
      question.output << describe(placed.notation.ordered(square)) << "\n";
    }
    if (!found) question.output << "-1\n";
  } else if (!question.wants_picture()) {
    Answers(question.output, question.format == "json", placed).route(found);
  }
  if (!question.wants_picture() && !question.arguments.has("--show")) return;
  draw::Diagram diagram = question.diagram(placed);
  diagram.goal = placed.squares[1];
  if (found) diagram.routes = {found};
  if (!found && question.wants_picture()) {
    tell("there is no route, so the picture shows only the board");
  }
  question.draw(diagram);
}

ExitCode run(const Arguments& arguments) {
  arguments.require_with("--limit", "--all");
  arguments.forbid_together("--all", "--show");
  Question question(arguments);
  (arguments.has("--all") ? write_every_route : write_one_route)(question,
                                                                 question.placed_operands());
  return question.finish();
}

}  // namespace

Command path_command() {
  return {"path",
          "A shortest route, or all of them",
          "FROM TO",
          2,
          2,
          question_flags({"text", "json", "csv", "svg", "png"},
                         {show_flag(),
                          {"--all", "", "Every shortest route, one a line"},
                          {"--limit", "N", "With --all, only the first N"}}),
          {{"knight path a1 h8 --show", "a route and its picture"},
           {"knight path a1 h8 --all --limit 5", "the first five routes"},
           {"knight path h8 e8 --fen 7N/8/8/3q4/8/8/8/8 --safe", "round a queen"},
           {"knight path a1 h8 -o route.svg", "a diagram"}},
          run};
}

}  // namespace knightpath::cli
