#pragma once

#include <knightpath/count.hpp>

#include "plan/plan.hpp"

namespace knightpath::query {

/// `count_routes`, resuming the cached search if that has the same start. Unless `modulus` is 0 the
/// result is a remainder, which keeps the numbers short and so reaches further in the time limit.
Count count_modulo(const Board& board, Square from, Square to, std::uint64_t modulus,
                   const Options& options, SearchCache& cache);

}  // namespace knightpath::query
