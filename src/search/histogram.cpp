#include "search/histogram.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace knightpath::search {
namespace {

/// The counters for this many distances take 8 MiB.
constexpr std::int64_t band_width = 1 << 20;
constexpr std::int64_t past_every_band = INT64_MAX;

/// Counts the cells in the band that starts at `first`, and returns the least distance beyond it.
std::int64_t count_in_band(const FieldPart& part, std::int64_t first,
                           std::vector<std::int64_t>& squares) {
  std::int64_t least_beyond = past_every_band;
  for (const std::int32_t cell : part.cells) {
    const std::int64_t moves = part.base + cell;
    if (cell < 0 || moves < first) continue;
    if (moves - first >= band_width) {
      least_beyond = std::min(least_beyond, moves);
      continue;
    }
    const auto place = static_cast<std::size_t>(moves - first);
    if (place >= squares.size()) squares.resize(std::bit_ceil(place + 1));
    ++squares[place];
  }
  return least_beyond;
}

}  // namespace

void count_by_distance(std::size_t parts, const std::function<FieldPart(std::size_t)>& part_at,
                       Budget& budget, const HistogramVisitor& take_row) {
  std::vector<std::int64_t> least_uncounted(parts, 0);
  ProgressMeter meter(budget, static_cast<double>(parts));
  for (std::int64_t first = 0; first != past_every_band;
       first = std::ranges::min(least_uncounted)) {
    std::vector<std::int64_t> squares;
    for (std::size_t number = 0; number < parts; ++number) {
      if (least_uncounted[number] - first >= band_width) continue;
      const FieldPart part = part_at(number);
      budget.spend(part.cells.size());
      least_uncounted[number] = count_in_band(part, first, squares);
      if (least_uncounted[number] == past_every_band) meter.advance();
    }
    for (std::size_t place = 0; place < squares.size(); ++place) {
      budget.spend();
      if (squares[place] != 0) take_row(first + static_cast<std::int64_t>(place), squares[place]);
    }
  }
}

void count_by_distance(const detail::FieldCells& field, Budget& budget,
                       const HistogramVisitor& take_row) {
  constexpr std::size_t part_size = 1U << 18U;
  const auto part_at = [&](std::size_t number) {
    const std::size_t first = number * part_size;
    return FieldPart{{&field.cells[first], std::min(part_size, field.size() - first)}, field.base};
  };
  count_by_distance((field.size() + part_size - 1) / part_size, part_at, budget, take_row);
}

}  // namespace knightpath::search
