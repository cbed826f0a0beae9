#include "cli/console.hpp"
#include "cli/question.hpp"
#include "explorer/replay.hpp"
#include "write/trace_report.hpp"

namespace knightpath::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  Question question(arguments);
  const text::PlacedSquares placed = question.placed_operands();
  const Trace trace = knightpath::trace(placed.board, placed.squares[0], placed.squares[1],
                                        {arguments.integer("--dip", 0)}, question.options);
  if (question.format == "html") {
    explorer::write_replay(question.output,
                           {placed, question.setup.choice().position, question.options}, trace);
  } else if (question.format == "json") {
    text::Json json(question.output, placed.notation);
    json.line([&] { text::write_trace_members(json, trace); });
    if (const std::string fold = text::fold_note(trace, placed); !fold.empty()) {
      tell("note: " + fold);
    }
  } else {
    text::write_trace_table(question.output, trace, placed);
  }
  question.finish();
  if (const std::string note = text::wrong_answer_note(trace, question.options.piece);
      !note.empty()) {
    tell("note: " + note);
  }
  return ExitCode::answered;
}

}  // namespace

Command trace_command() {
  return {"trace",
          "The breadth-first search as a dry-run table",
          "FROM TO",
          2,
          2,
          question_flags(
              {"text", "json", "html"},
              {{"--dip", "N", "How far the infinite board's window reaches below 0 (default 2)"}}),
          {{"knight trace 0,0 2,1", "a row for each dequeued square"},
           {"knight trace 0,0 1,1 --dip 0", "why the window must dip below zero"},
           {"knight trace a1 h8 -o replay.html", "an animation that works offline"}},
          run};
}

}  // namespace knightpath::cli
