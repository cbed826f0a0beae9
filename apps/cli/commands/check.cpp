#include <knightpath/detail/front_ends.hpp>
#include <utility>

#include "cli/question.hpp"
#include "cli/typed_route.hpp"
#include "write/json.hpp"
#include "write/reasons.hpp"

namespace knightpath::cli {
namespace {

/// Writes the verdict, and returns it.
Verdict judge_route(Question& question, TypedRoute typed) {
  const read::Notation& notation = typed.placed.notation;
  const BoardOrPosition& board = typed.board;
  // Only JSON gives the fewest moves for an illegal route.
  Check result =
      question.format == "json"
          ? check(board, typed.route, typed.rules, question.options)
          : detail::check_until_illegal(board, typed.route, typed.rules, question.options);
  // Each part of a shortest route is shortest, so only then do both readings agree.
  if (typed.may_be_several && result.verdict != Verdict::shortest) {
    throw InvalidInput(
        "these lines may be one route or several; give --to, put a route on one line, or put each "
        "of several in a JSON list");
  }
  std::string reason = write::reason_for(result, board, notation, question.options);
  if (typed.gap) {
    result.moves = result.moves.value() - 1;
    if (result.fault == typed.gap->move) reason = typed.gap->reason;
  }

  const std::string_view verdict = write::verdict_word(result.verdict);
  if (question.format == "json") {
    write::Json json(question.output, notation);
    json.line([&] {
      json.key("verdict").string(verdict).key("moves").number(result.moves);
      json.key("shortest").number(result.shortest).key("fault").number(result.fault);
      if (!reason.empty()) json.key("reason").string(reason);
    });
  } else {
    question.output << verdict << (reason.empty() ? "" : ": ") << reason << "\n";
  }
  return result.verdict;
}

ExitCode run_check(const Arguments& arguments) {
  for (const Flag& flag : stop_flags()) arguments.require_with(flag.name, "--to");
  Question question(arguments);
  ExitCode outcome = ExitCode::answered;
  for_each_typed_route(question, [&](TypedRoute typed) {
    if (judge_route(question, std::move(typed)) != Verdict::shortest) outcome = ExitCode::rejected;
  });
  return question.finish(outcome);
}

}  // namespace

Command check_command() {
  std::vector<Flag> flags = stop_flags();
  flags.insert(flags.begin(),
               {{"--from", "SQ", "The start that was asked for"},
                {"--to", "SQ", "The target that was asked for; repeat it for stops", {}, true}});
  return {"check",
          "Whether a route is legal and shortest",
          "[SQ...]",
          0,
          Command::unlimited,
          question_flags({"text", "json"}, flags, {.costs = false}),
          {{"knight check a1 b3 c5", "any shortest route passes"},
           {"knight path 0,0 9,9 | knight check", "a route from standard input"},
           {"knight check Nb3 Nc5 --from a1 --to c5", "an answer to a question, as chess moves"}},
          run_check};
}

}  // namespace knightpath::cli
