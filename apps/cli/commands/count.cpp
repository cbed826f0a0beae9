#include "cli/answers.hpp"
#include "cli/question.hpp"

namespace knightpath::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  Question question(arguments);
  const text::PlacedSquares placed = question.placed_operands();
  Answers(question.output, question.format == "json", placed)
      .count(Solver(placed.board, question.options), read_modulus(arguments));
  return question.finish();
}

}  // namespace

Command count_command() {
  return {"count",
          "The number of shortest routes",
          "FROM TO",
          2,
          2,
          question_flags({"text", "json", "csv"}, {modulus_flag()}),
          {{"knight count a1 h8", "exactly, however large"},
           {"knight count 0,0 1000,1000 --mod 1000000007", "as a remainder"}},
          run};
}

}  // namespace knightpath::cli
