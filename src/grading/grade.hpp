#pragma once

#include <cstddef>
#include <functional>
#include <knightpath/options.hpp>
#include <optional>
#include <span>
#include <string>

#include "grading/cases.hpp"
#include "grading/judge.hpp"

namespace knightpath::grading {

struct Failure {
  Outcome outcome;
  Run run;
};

struct Grade {
  /// The size of the set, whether or not a failure cut the run short.
  std::size_t cases = 0;
  /// The smallest that was found.
  std::optional<Failure> failure = std::nullopt;
  /// A known mistake that predicts every output seen; or empty.
  std::string mistake = {};

  [[nodiscard]] Verdict verdict() const {
    return failure ? failure->outcome.verdict : Verdict::accepted;
  }
};

/// Runs the program on the cases and shrinks any failure. Only the runs that `program` hands over
/// count, so the grade does not depend on how many it runs side by side.
Grade grade(const Problem& problem, std::span<const Case> cases, const Program& program,
            const std::function<void(Progress)>& progress = {});

}  // namespace knightpath::grading
