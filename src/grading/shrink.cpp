#include "grading/shrink.hpp"

#include <algorithm>
#include <set>

namespace knightpath::grading {
namespace {

/// The limit under which a problem has a hundred or two of inputs.
std::int64_t tiny_limit(Kind kind) {
  if (kind == Kind::meet) return 1;
  return kind == Kind::bounded ? 3 : 8;
}

/// Largest first: the powers of two, and small multiples of 3 for failures that need a remainder.
std::vector<std::int64_t> steps_up_to(std::int64_t max) {
  std::vector<std::int64_t> steps{1, 2, 3, 4, 6, 8, 12, 16};
  while (steps.back() < max / 2) steps.push_back(2 * steps.back());
  std::ranges::reverse(steps);
  return steps;
}

/// The input with each choice of its size, start and target brought `step` nearer to 0, on either
/// axis or both.
std::set<Input> cuts(const Input& input, std::int64_t step) {
  const auto nearer = [](std::int64_t value, std::int64_t by) {
    return value - std::clamp(value, -by, by);
  };
  std::set<Input> inputs;
  for (const Offset by : {Offset{step, 0}, Offset{0, step}, Offset{step, step}}) {
    const auto cut = [&](bool is_chosen, Square square) {
      return is_chosen ? Square{nearer(square.x, by.dx), nearer(square.y, by.dy)} : square;
    };
    for (unsigned choice = 1; choice < 8; ++choice) {
      const Square size = cut((choice & 1U) != 0, {input.width, input.height});
      inputs.insert(
          {cut((choice & 2U) != 0, input.from), cut((choice & 4U) != 0, input.to), size.x, size.y});
    }
  }
  return inputs;
}

}  // namespace

Input shrink(const Problem& problem, Input failing, const FirstFailing& first_failing) {
  const auto improves = [&](const std::set<Input>& candidates) {
    std::vector<Input> smaller;
    for (const Input& input : candidates) {
      if (input < failing && problem.allows(input)) smaller.push_back(input);
    }
    const std::optional<Input> found = first_failing(smaller);
    failing = found.value_or(failing);
    return found.has_value();
  };

  std::set<Input> tiny;
  Problem{problem.kind, tiny_limit(problem.kind)}.for_each_input(
      [&](const Input& input) { tiny.insert(input); });
  improves(tiny);

  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (const std::int64_t step : steps_up_to(problem.max)) {
      while (improves(cuts(failing, step))) has_changed = true;
    }
  }
  return failing;
}

}  // namespace knightpath::grading
