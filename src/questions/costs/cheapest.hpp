#pragma once

#include <optional>
#include <span>

#include "plan/planner.hpp"
#include "questions/costs/costs.hpp"

namespace knightpath {

/// A best route from any of the sources. All the squares are on the board.
std::optional<Cheapest> find_cheapest(const detail::CostData& costs,
                                      std::span<const Square> sources, Square to, Planner& planner);

}  // namespace knightpath
