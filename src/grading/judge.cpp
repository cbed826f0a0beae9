#include "grading/judge.hpp"

#include <fmt/format.h>

#include <charconv>
#include <span>
#include <string_view>
#include <vector>

#include "board/box.hpp"
#include "board/leaper_jumps.hpp"
#include "text/strings.hpp"

namespace knightpath::grading {
namespace {

struct Numbers {
  std::vector<std::int64_t> values;
  /// The word that ended the reading, if one is not a number.
  std::string_view stray_word;
};

Numbers read_numbers(std::string_view output) {
  constexpr std::string_view spaces = " \t\r\n\v\f";
  Numbers numbers;
  for (std::size_t at = output.find_first_not_of(spaces); at < output.size();) {
    const std::string_view word = output.substr(at, output.find_first_of(spaces, at) - at);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc{} || end != word.data() + word.size()) {
      numbers.stray_word = word;
      break;
    }
    numbers.values.push_back(value);
    at = output.find_first_not_of(spaces, at + word.size());
  }
  return numbers;
}

/// What is wrong with the numbers that follow a right answer; empty if nothing is.
std::string route_fault(const Input& input, std::span<const std::int64_t> numbers) {
  const auto squares = static_cast<std::size_t>(input.moves() + 1);
  if (numbers.size() != 2 * squares) {
    return fmt::format(
        "After the answer should come {} numbers, for {}, but {} came.", 2 * squares,
        squares == 1 ? "the one square" : fmt::format("{} squares with both ends", squares),
        numbers.size());
  }
  const Box board = box_within(input.bounds());
  Square here = input.from;
  for (std::size_t step = 0; step < squares; ++step) {
    const Square next{numbers[2 * step], numbers[2 * step + 1]};
    if (step == 0 && next != input.from) {
      return fmt::format("The route starts at {}, not {}.", describe(next), describe(input.from));
    }
    if (!board.contains(next)) return fmt::format("{} is off the board.", describe(next));
    if (step > 0 && !LeaperJumps(knight).contains(next - here)) {
      return fmt::format("Move {}, from {} to {}, is not a knight's.", step, describe(here),
                         describe(next));
    }
    here = next;
  }
  if (squares == 0 || here == input.to) return "";
  return fmt::format("The route ends at {}, not {}.", describe(here), describe(input.to));
}

std::string form_fault(const Problem& problem, const Numbers& numbers) {
  if (!numbers.stray_word.empty()) {
    return fmt::format("{} is not a whole number. Print nothing but the answer.",
                       text::in_quotes(numbers.stray_word));
  }
  if (numbers.values.empty()) return "The program printed nothing.";
  if (numbers.values.size() == 1 || problem.asks_path) return "";
  return fmt::format("The program printed {} numbers, not one.", numbers.values.size());
}

}  // namespace

Job job_for(const Problem& problem, const Input& input) {
  constexpr std::size_t spare_bytes = 1U << 16U;
  constexpr std::size_t bytes_for_a_square = 32;
  const auto squares = static_cast<std::size_t>(problem.asks_path ? input.moves() + 1 : 0);
  return {problem.line(input) + "\n", spare_bytes + squares * bytes_for_a_square};
}

Outcome judge(const Problem& problem, const Input& input, const Run& run) {
  Outcome outcome{input, Verdict::wrong_answer, std::nullopt, run.how};
  if (run.end == Run::End::crashed) outcome.verdict = Verdict::crashed;
  if (run.end == Run::End::timed_out) outcome.verdict = Verdict::too_slow;
  if (run.end != Run::End::finished) return outcome;

  const Numbers numbers = read_numbers(run.output);
  outcome.fault = form_fault(problem, numbers);
  if (!outcome.fault.empty()) return outcome;
  outcome.answer = numbers.values.front();
  if (outcome.answer != problem.answer(input)) return outcome;
  if (problem.asks_path) outcome.fault = route_fault(input, std::span(numbers.values).subspan(1));
  if (outcome.fault.empty()) outcome.verdict = Verdict::accepted;
  return outcome;
}

}  // namespace knightpath::grading
