#include "questions/check.hpp"

#include <fmt/core.h>

#include "cli/question.hpp"
#include "write/json.hpp"

namespace knightpath::cli {
namespace {

using Kind = query::Verdict::Kind;

std::string_view verdict_word(Kind kind) {
  if (kind == Kind::shortest) return "shortest";
  return kind == Kind::not_shortest ? "not shortest" : "illegal";
}

std::string explanation(const query::Verdict& verdict, const text::PlacedSquares& placed,
                        Leaper piece) {
  if (verdict.kind == Kind::shortest) return "";
  const std::string to = placed.notation(placed.squares[verdict.fault]);
  if (verdict.fault == 0) return fmt::format(": the start, {}, is blocked", to);
  const std::string from = placed.notation(placed.squares[verdict.fault - 1]);
  const std::string move = fmt::format(": move {}, {} to {},", verdict.fault, from, to);
  if (verdict.kind == Kind::blocked) return move + " lands on a blocked square";
  if (verdict.kind == Kind::not_a_jump) {
    return fmt::format(
        "{} is not a {} move", move,
        piece == knight ? "knight" : fmt::format("({},{})-leaper", piece.a(), piece.b()));
  }
  const std::string lengths = fmt::format("{} moves instead of {}", placed.squares.size() - 1,
                                          verdict.shortest.value_or(-1));
  if (!verdict.better) return fmt::format("{} leaves the target ({})", move, lengths);
  return fmt::format("{} leaves no shortest route ({}); {} to {} is better", move, lengths, from,
                     placed.notation(*verdict.better));
}

ExitCode run(const Arguments& arguments) {
  Question question(arguments);
  const text::PlacedSquares placed = question.setup.place(question.listed_squares("the route"));
  const query::Verdict verdict = query::check_route(placed.board, placed.squares, question.options);
  const bool accepted = verdict.kind == Kind::shortest;
  if (question.format == "json") {
    text::Json json(question.output, placed.notation);
    json.line([&] {
      json.key("verdict")
          .string(verdict_word(verdict.kind))
          .key("moves")
          .number(std::ssize(placed.squares) - 1);
      json.key("shortest")
          .number(verdict.shortest)
          .key("fault")
          .number(accepted ? Moves{} : Moves(verdict.fault));
    });
  } else {
    question.output << verdict_word(verdict.kind)
                    << explanation(verdict, placed, question.options.piece) << "\n";
  }
  return question.finish(accepted ? ExitCode::answered : ExitCode::route_rejected);
}

}  // namespace

Command check_command() {
  return {"check",
          "Whether a route is legal and shortest",
          "[SQ...]",
          0,
          Command::unlimited,
          question_flags({"text", "json"}),
          {{"knight check a1 b3 c5", "any shortest route passes"},
           {"knight path 0,0 9,9 | knight check", "a route from standard input"}},
          run};
}

}  // namespace knightpath::cli
