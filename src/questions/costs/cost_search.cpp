#include "questions/costs/cost_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace knightpath {

CostSearch::CostSearch(const detail::CostData& costs, const MoveGraph& graph,
                       std::span<const Square> sources, Budget& budget)
    : costs_(costs),
      graph_(graph),
      budget_(budget),
      meter_(budget, area(costs.box)),
      held_(budget, area(costs.box), "the search"),
      is_marked_(costs.cells.size()),
      queue_(costs.greatest),
      landings_(batch_size * graph.jumps().size()) {
  const Piece& piece = graph.piece();
  const Box& box = costs.box;
  const std::int64_t margin = piece.passed_squares().empty() ? piece.reach() : costs.box.width();
  inner_ = {box.min_x + margin, box.max_x - margin, box.min_y + margin, box.max_y - margin};
  for (const auto [dx, dy] : graph.jumps()) {
    steps_.push_back(static_cast<std::uint32_t>(dy * costs.box.width() + dx));
  }
  for (const Square source : sources) {
    const std::size_t square = index_in(costs.box, source);
    if (graph.terrain().is_wall(source) || std::exchange(is_marked_[square], std::uint8_t{1}) != 0)
      continue;
    queue_.push(0, static_cast<std::uint32_t>(square), 0);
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

  std::uint8_t* const is_marked = is_marked_.data();
  const std::int32_t* const cells = costs_.cells.data();
  Landing* end = landings_.data();
  const auto land = [&](std::uint32_t square, std::size_t way) {
    *end++ = {square, cells[square], static_cast<std::uint8_t>(way)};
  };

  const Box& box = costs_.box;
  std::array<std::uint32_t, batch_size> inner_squares;
  std::size_t inner_count = 0;
  for (const std::uint32_t square : batch) {
    const Square from = costs_.square_at(square);
    if (inner_.contains(from)) {
      inner_squares[inner_count++] = square;
      continue;
    }
    for (std::size_t way = 0; way < steps_.size(); ++way) {
      if (box.contains(from + graph_.jumps()[way]) && !graph_.is_obstructed(from, way) &&
          std::exchange(is_marked[square + steps_[way]], std::uint8_t{1}) == 0) {
        land(square + steps_[way], way);
      }
    }
  }
  // Whether a square is new cannot be foreseen, so the answers are gathered as bits, with no
  // branch.
  for (std::size_t way = 0; way < steps_.size(); ++way) {
    const std::uint32_t step = steps_[way];
    std::uint64_t old = ~std::uint64_t{0};
#pragma GCC unroll 4
    for (std::size_t place = inner_count; place > 0; --place) {
      old = 2 * old + std::exchange(is_marked[inner_squares[place - 1] + step], std::uint8_t{1});
    }
    for (std::uint64_t fresh = ~old; fresh != 0; fresh &= fresh - 1) {
      land(inner_squares[static_cast<std::size_t>(std::countr_zero(fresh))] + step, way);
    }
  }
  return {landings_.data(), end};
}

}  // namespace knightpath
