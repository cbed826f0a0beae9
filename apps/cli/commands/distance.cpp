#include <knightpath/distance.hpp>

#include "cli/answers.hpp"
#include "cli/question.hpp"

namespace knightpath::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  Question question(arguments);
  const text::PlacedSquares placed = question.placed_operands();
  Answers(question.output, question.format == "json", placed)
      .distance(distance(placed.board, placed.squares[0], placed.squares[1], question.options));
  return question.finish();
}

}  // namespace

Command distance_command() {
  return {"distance",
          "The fewest moves from one square to another",
          "FROM TO",
          2,
          2,
          question_flags({"text", "json", "csv"}),
          {{"knight distance a1 h8", "on the chessboard"},
           {"knight distance 0,0 5,5", "on the infinite board"},
           {"knight distance 1,1 500,500 --board 500x500", "on any rectangle"},
           {"knight distance a1 h8 --block b3 --piece zebra", "with a wall, for another leaper"}},
          run};
}

}  // namespace knightpath::cli
