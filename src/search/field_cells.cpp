#include "search/field_cells.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace knightpath::detail {

void FieldCells::add_to(Histogram& histogram, Budget& budget) const {
  // Part by part, so that the counters stay few, and in the cache.
  constexpr std::size_t part_size = 1U << 18U;
  ProgressMeter meter(budget, static_cast<double>(size()));
  for (std::size_t first = 0; first < size(); first += part_size) {
    const std::span part(&cells[first], std::min(part_size, size() - first));
    meter.advance(part.size());
    // As unsigned numbers, the cells with no distance are the greatest.
    std::uint32_t least = UINT32_MAX;
    std::int32_t greatest = -1;
    for (const std::int32_t cell : part) {
      least = std::min(least, static_cast<std::uint32_t>(cell));
      greatest = std::max(greatest, cell);
    }
    if (greatest < 0) continue;
    std::vector<std::int32_t> squares(static_cast<std::uint32_t>(greatest) - least + 1);
    for (const std::int32_t cell : part) {
      if (cell >= 0) ++squares[static_cast<std::uint32_t>(cell) - least];
    }
    auto place = histogram.end();
    for (std::size_t above = 0; above < squares.size(); ++above) {
      if (squares[above] == 0) continue;
      budget.spend();
      place = histogram.try_emplace(place, base + least + static_cast<std::int64_t>(above), 0);
      (place++)->second += squares[above];
    }
  }
}

}  // namespace knightpath::detail
