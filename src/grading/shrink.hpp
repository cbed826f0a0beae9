#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "grading/problem.hpp"

namespace knightpath::grading {

/// Tries the inputs in order, and gives the first that fails.
using FirstFailing = std::function<std::optional<Input>(const std::vector<Input>&)>;

/// The smallest failing input that can be found, starting from one that fails. It tries all the
/// tiny inputs, and then cuts the numbers down by ever smaller steps until none helps.
Input shrink(const Problem& problem, Input failing, const FirstFailing& first_failing);

}  // namespace knightpath::grading
