#pragma once

#include <span>

#include "formula/leaper_plane.hpp"
#include "support/big_integer.hpp"

namespace knightpath::formula {

/// The number of ways to order the jumps of each tally, summed. Each tally has `moves` jumps.
/// Unless `modulus` is 0 it is a remainder, and the whole number is never built.
BigInteger count_orderings(std::span<const Tally> tallies, std::int64_t moves,
                           std::uint64_t modulus, Budget& budget);

/// About how long that takes, with the writing of its digits.
double seconds_for_orderings(std::int64_t moves, std::uint64_t modulus);

}  // namespace knightpath::formula
