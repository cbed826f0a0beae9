#pragma once

#include <functional>
#include <span>

#include "search/field_cells.hpp"
#include "support/budget.hpp"

namespace knightpath::search {

/// Some of a field's cells, which are kept less `base`. They last until the next part is asked for.
struct FieldPart {
  std::span<const std::int32_t> cells;
  std::int64_t base;
};

/// The histogram of a field that is given in parts. It counts a band of distances at a time, so its
/// memory is fixed however many there are, and asks for a part again for each band that it is in.
void count_by_distance(std::size_t parts, const std::function<FieldPart(std::size_t)>& part_at,
                       Budget& budget, const HistogramVisitor& take_row);

void count_by_distance(const detail::FieldCells& field, Budget& budget,
                       const HistogramVisitor& take_row);

}  // namespace knightpath::search
