#pragma once

#include <knightpath/count.hpp>

#include "plan/planner.hpp"
#include "support/big_integer.hpp"

namespace knightpath {

/// The number of shortest routes between two squares of the board. Unless `modulus` is 0 it is a
/// remainder, which keeps the numbers short and so reaches further in the time limit.
BigInteger count_between(Planner& planner, Square from, Square to, std::uint64_t modulus);

Count as_count(BigInteger number);

}  // namespace knightpath
