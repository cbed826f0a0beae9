#include "questions/meet/crowd_median.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace knightpath {
namespace {

struct Candidate {
  std::size_t index;
  std::int64_t least_total;
};

/// What one field proves. By the triangle inequality a square t moves from the source is at least
/// |d - t| from a piece that is d moves from it. The sum of those is exact for t = 0.
class TotalBound {
 public:
  TotalBound(const detail::FieldCells& field, std::span<const std::size_t> pieces)
      : pieces_(std::ssize(pieces)) {
    std::vector<std::int64_t> pieces_at;
    std::int64_t total = 0;
    for (const std::size_t index : pieces) {
      const auto moves = static_cast<std::size_t>(field.cells[index]);
      if (moves >= pieces_at.size()) pieces_at.resize(moves + 1);
      ++pieces_at[moves];
      total += field.cells[index];
    }
    std::int64_t passed = 0;
    for (const std::int64_t count : pieces_at) {
      totals_.push_back(total);
      passed += count;
      total += passed - (pieces_ - passed);
    }
  }

  std::int64_t operator()(std::int64_t moves) const {
    const std::int64_t furthest = std::ssize(totals_) - 1;
    return moves <= furthest ? totals_[static_cast<std::size_t>(moves)]
                             : totals_.back() + (moves - furthest) * pieces_;
  }

 private:
  std::int64_t pieces_;
  std::vector<std::int64_t> totals_;
};

/// Drops the candidates that cannot beat `best_total`, and raises the bounds of the rest.
void prune(LargeVector<Candidate>& candidates, const detail::FieldCells& field,
           const TotalBound& bound, std::int64_t best_total) {
  auto kept = candidates.begin();
  for (Candidate candidate : candidates) {
    const std::int32_t moves = field.cells[candidate.index];
    if (moves < 0) continue;
    candidate.least_total = std::max(candidate.least_total, bound(moves));
    if (candidate.least_total < best_total) *kept++ = candidate;
  }
  candidates.erase(kept, candidates.end());
}

}  // namespace

std::optional<Square> crowd_median(Planner& planner, const Box& box, std::span<const Square> pieces,
                                   std::size_t most_fields) {
  // Evenly spread crowds took from 5 to 14 fields for each square of the box's side.
  const bool is_promising = 16 * std::sqrt(area(box)) < static_cast<double>(most_fields);
  // Most of the budget is left to the fields.
  const double bytes = area(box) * sizeof(Candidate);
  if (!is_promising || !planner.budget().fits(4 * bytes) || !is_finite(box)) {
    return std::nullopt;
  }
  const HeldMemory held(planner.budget(), bytes, "the meeting");
  ProgressMeter meter(planner.budget(), static_cast<double>(most_fields));

  std::vector<std::size_t> places;
  for (const Square piece : pieces) places.push_back(index_in(box, piece));
  std::ranges::sort(places);
  LargeVector<Candidate> candidates(static_cast<std::size_t>(area(box)));
  for (std::size_t index = 0; index < candidates.size(); ++index) candidates[index] = {index, 0};

  Square best;
  std::int64_t best_total = std::numeric_limits<std::int64_t>::max();
  Square source = pieces.front();
  for (std::size_t fields = 0; fields < most_fields; ++fields, meter.advance()) {
    const detail::FieldCells field = planner.field({&source, 1}, box);
    planner.budget().spend(candidates.size());
    if (field.base != 0) break;
    const TotalBound bound(field, places);
    if (bound(0) < best_total) {
      best = source;
      best_total = bound(0);
    }
    prune(candidates, field, bound, best_total);
    if (candidates.empty()) return best;
    source = square_in(box, std::ranges::min(candidates, {}, &Candidate::least_total).index);
  }
  return std::nullopt;
}

}  // namespace knightpath
