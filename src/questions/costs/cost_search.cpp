#include "questions/costs/cost_search.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace knightpath {

CostSearch::CostSearch(const detail::CostData& costs, const MoveGraph& graph,
                       std::span<const Square> sources, Budget& budget)
    : costs_(costs),
      graph_(graph),
      budget_(budget),
      meter_(budget, area(costs.box)),
      held_(budget, area(costs.box), "the search"),
      squares_(costs.bytes),
      queue_(costs.greatest),
      landings_(batch_size * graph.jumps().size()) {
  for (const auto [dx, dy] : graph.jumps()) {
    steps_.push_back(static_cast<std::uint32_t>(dy * costs.box.width() + dx));
  }
  mark_where_care_is_needed();
  for (const Square source : sources) {
    const auto square = static_cast<std::uint32_t>(index_in(costs.box, source));
    if ((squares_[square] & CostByte::is_new) == 0) continue;
    squares_[square] ^= CostByte::is_new;
    queue_.push(0, square, 0);
  }
}

void CostSearch::mark_where_care_is_needed() {
  const std::int64_t width = costs_.box.width();
  const std::int64_t height = costs_.box.height();
  const std::int64_t margin =
      graph_.piece().passed_squares().empty() ? graph_.piece().reach() : width;
  for (std::int64_t y = 0; y < height; ++y) {
    const std::span row = std::span(squares_).subspan(static_cast<std::size_t>(y * width),
                                                      static_cast<std::size_t>(width));
    const bool is_whole_row = y < margin || y >= height - margin || margin > width;
    const auto count = static_cast<std::size_t>(is_whole_row ? width : margin);
    for (const std::span end : {row.first(count), row.last(count)}) {
      for (std::uint8_t& square : end) square |= CostByte::needs_care;
    }
  }
}

bool CostSearch::next_layer() {
  if (queue_.empty()) return false;
  const CostQueue::Key key = queue_.pop_layer(layer_);
  cost_ += static_cast<std::uint32_t>((key >> 32U) - (key_ >> 32U));
  key_ = key;
  return true;
}

std::span<const CostSearch::Landing> CostSearch::landings_from(std::size_t first) {
  const std::span batch =
      std::span(layer_).subspan(first, std::min(batch_size, layer_.size() - first));
  meter_.advance(batch.size());
  const double bytes = queue_.bytes() + static_cast<double>(layer_.size() * sizeof(std::uint32_t));
  if (bytes > bytes_allowed_) budget_.require_memory(bytes_allowed_ = bytes, "the search");

  std::uint8_t* const squares = squares_.data();
  Landing* end = landings_.data();
  const auto land = [&](std::uint32_t square, std::size_t way) {
    const std::int32_t cost = (squares[square] ^= CostByte::is_new) >> CostByte::cost_shift;
    *end++ = {square, cost < CostByte::large ? cost : costs_.cells[square],
              static_cast<std::uint8_t>(way)};
  };

  std::array<std::uint32_t, batch_size> inner_squares;
  std::size_t inner_count = 0;
  for (const std::uint32_t square : batch) {
    if ((squares[square] & CostByte::needs_care) == 0) {
      inner_squares[inner_count++] = square;
      continue;
    }
    const Square from = costs_.square_at(square);
    for (std::size_t way = 0; way < steps_.size(); ++way) {
      if (costs_.box.contains(from + graph_.jumps()[way]) &&
          (squares[square + steps_[way]] & CostByte::is_new) != 0 &&
          !graph_.is_obstructed(from, way)) {
        land(square + steps_[way], way);
      }
    }
  }
  // Whether a square is new cannot be foreseen, so the answers are gathered as bits, with no
  // branch.
  for (std::size_t way = 0; way < steps_.size(); ++way) {
    const std::uint32_t step = steps_[way];
    std::uint64_t fresh = 0;
#pragma GCC unroll 4
    for (std::size_t place = inner_count; place > 0; --place) {
      fresh = 2 * fresh + (squares[inner_squares[place - 1] + step] & CostByte::is_new);
    }
    for (; fresh != 0; fresh &= fresh - 1) {
      land(inner_squares[static_cast<std::size_t>(std::countr_zero(fresh))] + step, way);
    }
  }
  return {landings_.data(), end};
}

}  // namespace knightpath
