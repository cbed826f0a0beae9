#pragma once

#include <span>

#include "formula/leaper_plane.hpp"
#include "support/big_integer.hpp"

namespace knightpath::formula {

/// The number of ways to order the jumps of each tally, summed. Each tally has `moves` jumps.
BigInteger count_orderings(std::span<const Tally> tallies, std::int64_t moves, Budget& budget);

}  // namespace knightpath::formula
