#pragma once

#include <optional>

#include "plan/plan.hpp"
#include "questions/route/route_filter.hpp"

namespace knightpath::query {

/// Whether a corridor may admit squares that lead nowhere. A sweep shrugs them off, and among a few
/// walls on a large board that test is much the cheaper; a list of routes would get lost in them.
enum class DeadEnds : std::uint8_t { allowed, excluded };

/// For ends that `admit_ends` has passed; nothing if there is no route. Any search starts at `to`.
std::optional<detail::RouteFilter> find_route_filter(const Board& board, Square from, Square to,
                                                     DeadEnds dead_ends, const Options& options,
                                                     SearchCache& cache);

}  // namespace knightpath::query
