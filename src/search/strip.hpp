#pragma once

#include "board/descent.hpp"
#include "search/allowance.hpp"

namespace knightpath::search {

/// The distances from one square of a narrow open strip of any length. It searches a shortened
/// strip and proves from the result that the rest repeats; see docs/methods.md. Null if that is
/// past the allowance.
DistanceMap strip_distances(const Box& box, Leaper piece, Square source,
                            const Allowance& allowance);

}  // namespace knightpath::search
