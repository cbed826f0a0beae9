#pragma once

#include <cstdint>
#include <knightpath/costs.hpp>
#include <string>
#include <vector>

#include "board/box.hpp"
#include "draw/palette.hpp"
#include "support/budget.hpp"

namespace knightpath::draw {

/// Costs that a picture shows alike.
struct CostBand {
  std::int64_t greatest;
  /// `7` or `2-9`.
  std::string label;
  Colour colour;
  /// For a terminal.
  char sign;
};

/// The costs in a window, cheapest first: a band each, unless they are too many to tell apart.
std::vector<CostBand> cost_bands(const Costs& costs, const Box& window, Budget& budget);

/// The cost must be one of the window's.
const CostBand& band_of(const std::vector<CostBand>& bands, std::int64_t cost);

}  // namespace knightpath::draw
