#include "cli/grade/case_flags.hpp"

#include <fmt/format.h>

#include <knightpath/error.hpp>
#include <optional>

#include "cli/console.hpp"

namespace knightpath::cli {

std::vector<Flag> with_case_flags(std::vector<Flag> own) {
  for (const Flag& flag : std::initializer_list<Flag>{
           {"--max", "N",
            "The limit on a side (500; square: 1000), on |x| + |y| (300) or on a coordinate (100)"},
           {"--ask",
            "distance|path",
            "With path, a route follows the number",
            {"distance", "path"}},
           {"--random", "N", "Add N random cases after the hard ones"},
           {"--seed", "S", "Choose other random cases (default 0)"},
           {"--moves", "K", "Only random cases, all with the answer K"}}) {
    own.emplace_back(flag).group = "Cases";
  }
  return own;
}

grading::Problem read_problem(const Arguments& arguments) {
  constexpr std::int64_t most_for_routes = 1'000'000;
  grading::Problem problem = grading::problem_named(arguments.operands.front());
  problem.asks_path = arguments.choice("--ask") == "path";
  if (problem.asks_path && problem.kind == grading::Kind::meet) {
    throw InvalidInput("--ask path is for one knight, not for meet");
  }
  if (problem.kind == grading::Kind::chess && arguments.integer("--max", 1).value_or(8) != 8) {
    throw InvalidInput("--max is not for chess, whose board is always 8x8; try square");
  }
  problem.max = arguments.integer("--max", 1, problem.asks_path ? most_for_routes : max_coordinate)
                    .value_or(problem.max);
  return problem;
}

std::vector<grading::Case> read_cases(const Arguments& arguments, const grading::Problem& problem) {
  constexpr std::int64_t most_random = 100'000;
  const std::optional<std::int64_t> answer = arguments.integer("--moves", grading::no_route);
  const std::int64_t least = answer ? 1 : 0;
  const auto count =
      static_cast<std::size_t>(arguments.integer("--random", least, most_random).value_or(least));
  const auto seed =
      static_cast<std::uint64_t>(arguments.integer("--seed", -max_coordinate).value_or(0));
  if (answer) return grading::cases_with_answer(problem, *answer, count, seed);

  std::vector<grading::Case> cases = grading::hard_cases(problem);
  const std::vector<grading::Case> more = grading::random_cases(problem, count, seed, cases);
  if (more.size() < count) {
    tell(fmt::format("note: the hard cases leave only {} random cases", more.size()));
  }
  cases.insert(cases.end(), more.begin(), more.end());
  return cases;
}

}  // namespace knightpath::cli
