#pragma once

#include <gmpxx.h>

#include <knightpath/options.hpp>
#include <span>

#include "formula/leaper_plane.hpp"

namespace knightpath::formula {

/// The number of ways to order the jumps of each tally, summed. Each tally has `moves` jumps.
mpz_class count_orderings(std::span<const Tally> tallies, std::int64_t moves,
                          const Options& options);

}  // namespace knightpath::formula
