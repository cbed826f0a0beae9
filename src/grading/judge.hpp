#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "grading/problem.hpp"
#include "grading/program.hpp"

namespace knightpath::grading {

enum class Verdict : std::uint8_t { accepted, wrong_answer, crashed, too_slow };

/// What one run showed.
struct Outcome {
  Input input;
  Verdict verdict = Verdict::accepted;
  /// The answer that the program gave, if its output can be read as one.
  std::optional<std::int64_t> answer = std::nullopt;
  /// A sentence on what is wrong, unless that is just the number.
  std::string fault = {};
};

Job job_for(const Problem& problem, const Input& input);

/// Any white space may part the numbers, and any shortest route is right.
Outcome judge(const Problem& problem, const Input& input, const Run& run);

}  // namespace knightpath::grading
