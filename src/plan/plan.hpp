#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "plan/pair_question.hpp"

// How a distance or a route is found. The table itself is in plan.cpp.
namespace knightpath {

/// One method. Its answer is exact, or it returns nothing to pass the question on.
struct PlanRow {
  std::string_view name;
  bool (*applies)(PairQuestion&);
  std::optional<Answer> (*answer)(PairQuestion&);
};

/// In the order in which they are tried.
std::span<const PlanRow> plan_rows();

/// Tries the question's own rows, which only a test or a benchmark makes fewer than all. Throws
/// `LimitExceeded` if none of them answers.
Answer follow_plan(PairQuestion& question);

}  // namespace knightpath
