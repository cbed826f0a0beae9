#pragma once

#include <span>

#include "plan/pair_question.hpp"

// How a distance or a route is found. The table itself is in plan.cpp.
namespace knightpath {

/// In the order in which they are tried.
std::span<const PlanRow> plan_rows();

/// Tries the question's own rows, which only a test or a benchmark makes fewer than all. Throws
/// `LimitExceeded` if none of them answers.
Answer follow_plan(PairQuestion& question);

}  // namespace knightpath
