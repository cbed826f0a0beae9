#include "cli/question.hpp"
#include "write/answers.hpp"

namespace knightpath::cli {
namespace {

void write_count_through(Question& question, const text::PlacedSquares& placed,
                         const StopRules& rules, std::uint64_t modulus) {
  const BoardOrPosition board = question.board_or_position(placed);
  const Square from = placed.squares.front();
  const Options& options = question.options;
  const bool as_json = question.format == "json";
  const Count count = count_through(board, from, stops_of(placed), rules, modulus, options);
  const std::optional<Itinerary> best =
      as_json ? itinerary(board, from, stops_of(placed), rules, options) : std::nullopt;
  text::Answers(question.output, as_json, placed)
      .through(best ? &best->order : nullptr, rules.closed)
      .count(count.to_string(10, options), best ? Moves{best->moves} : std::nullopt);
}

ExitCode run_count(const Arguments& arguments) {
  Question question(arguments);
  const StopRules rules = read_stop_rules(arguments);
  const std::uint64_t modulus = read_modulus(arguments);
  const text::PlacedSquares placed = question.placed_operands(1);
  if (has_stops(placed, rules)) {
    write_count_through(question, placed, rules, modulus);
  } else {
    text::Answers(question.output, question.format == "json", placed)
        .count(Solver(placed.board, question.options), modulus, question.options);
  }
  question.note_blocked_end(placed, rules);
  return question.finish();
}

}  // namespace

Command count_command() {
  std::vector<Flag> flags = stop_flags();
  std::erase_if(flags, [](const Flag& flag) { return flag.name != "--return"; });
  flags.push_back(modulus_flag());
  return {"count",
          "The number of shortest routes",
          "FROM TO [TO...]",
          2,
          Command::unlimited,
          question_flags({"text", "json", "csv"}, flags),
          {{"knight count a1 h8", "exactly, however large"},
           {"knight count 0,0 1000,1000 --mod 1000000007", "as a remainder"},
           {"knight count a1 c5 h8", "by way of c5"}},
          run_count};
}

}  // namespace knightpath::cli
