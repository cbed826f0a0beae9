#pragma once

#include <knightpath/meet.hpp>
#include <span>

#include "formula/open_metric.hpp"

namespace knightpath {

/// The best meeting square of a few leapers that can all reach each other on an open board. It
/// looks only at squares that could be on the first piece's way there, which for long leapers that
/// stand close are a tiny part of the `field_squares` that fields would cover. Nothing once it is
/// seen to be no quicker than those.
std::optional<Square> best_square_by_bounds(const formula::OpenMetric& metric,
                                            std::span<const Square> pieces, Minimize minimize,
                                            double field_squares, Budget& budget);

}  // namespace knightpath
