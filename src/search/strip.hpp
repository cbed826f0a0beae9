#pragma once

#include "board/descent.hpp"

namespace knightpath::search {

/// The distances from one square of a narrow open strip of any length. It searches a shortened
/// strip and proves from the result that the rest repeats; see docs/methods.md.
DistanceMap strip_distances(const Box& box, Leaper piece, Square source, Budget& budget);

}  // namespace knightpath::search
