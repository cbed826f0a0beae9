#pragma once

#include <cstdint>

#include "questions/walks/walk_graph.hpp"

namespace knightpath {

/// With no modulus, it stands for this many walks or more.
inline constexpr std::uint64_t too_many_walks = UINT64_MAX;

/// The number of walks, by squaring the matrix of moves once for each bit of their length.
std::uint64_t count_by_matrix(const WalkGraph& graph, const WalkQuestion& question, Budget& budget);

}  // namespace knightpath
