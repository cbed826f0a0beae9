#pragma once

#include <knightpath/route.hpp>

#include "plan/plan.hpp"

namespace knightpath::query {

/// `route`, of any length, resuming the cached search if that has the same start.
Route find_route(const Board& board, Square from, Square to, const Options& options,
                 SearchCache& cache);

/// Returns the route. Throws `LimitExceeded` if it is longer than `max_moves`.
Route within_limit(Route route, const Options& options);

}  // namespace knightpath::query
