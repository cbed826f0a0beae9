#pragma once

#include <knightpath/count.hpp>
#include <optional>

#include "formula/leaper_plane.hpp"
#include "plan/planner.hpp"
#include "support/big_integer.hpp"

namespace knightpath {

/// The number of shortest routes between two squares of the board. Unless `modulus` is 0 it is a
/// remainder, which keeps the numbers short and so reaches further in the time limit.
BigInteger count_between(Planner& planner, Square from, Square to, std::uint64_t modulus);

/// For a piece with just two jumps, not parallel, the target fixes how many there are of each.
/// Nothing unless it is such a piece, and every order of those jumps is a route.
std::optional<formula::Tally> tally_of_two_jumps(const MoveGraph& graph, Square from, Square to);

Count as_count(BigInteger number);

}  // namespace knightpath
