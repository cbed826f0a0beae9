#pragma once

#include <optional>
#include <span>

#include "plan/planner.hpp"

namespace knightpath {

/// The square of `box` with the least total distance to a crowd, found with fields from candidate
/// squares instead of from every piece. The pieces are in the box and can all reach each other.
/// Returns nothing if that would take more than `most_fields`, or too much memory.
std::optional<Square> crowd_median(Planner& planner, const Box& box, std::span<const Square> pieces,
                                   std::size_t most_fields);

}  // namespace knightpath
