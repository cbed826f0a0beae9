#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "board/move_graph.hpp"
#include "questions/costs/cost_queue.hpp"
#include "questions/costs/costs.hpp"
#include "support/budget.hpp"
#include "support/pages.hpp"

namespace knightpath {

/// Dijkstra's search on the pair (cost, moves), a layer of equal pairs at a time. A cost belongs to
/// a square and not to a move, so the first move on to a square is its best: each square is queued
/// once, and needs only a mark. Squares go by their `index_in` the board.
class CostSearch {
 public:
  /// All arguments must outlive it.
  CostSearch(const detail::CostData& costs, const MoveGraph& graph, std::span<const Square> sources,
             Budget& budget);

  /// Goes on to the next layer, unless there is none. The first is the open sources.
  bool next_layer();

  [[nodiscard]] std::span<const std::uint32_t> layer() const { return layer_; }
  [[nodiscard]] std::int64_t moves() const { return static_cast<std::uint32_t>(key_); }

  /// Makes every move from the layer. For each square that is new, it calls
  /// `reach(square, total cost, number of the jump)`, which says whether to go on from there.
  template <class Reach>
  void leave_layer(Reach reach) {
    for (std::size_t first = 0; first < layer_.size(); first += batch_size) {
      for (const auto [square, cost, jump] : landings_from(first)) {
        if (!reach(square, cost_ + cost, jump)) continue;
        const auto landing_cost = static_cast<std::uint32_t>(cost);
        queue_.push(key_ + CostQueue::key_of(landing_cost, 1), square, landing_cost);
      }
    }
  }

 private:
  /// As many squares as a word has bits.
  static constexpr std::size_t batch_size = 64;

  struct Landing {
    std::uint32_t square;
    std::int32_t cost;
    std::uint8_t jump;
  };

  void mark_where_care_is_needed();

  /// Marks and returns the new squares that a batch of the layer leads to.
  std::span<const Landing> landings_from(std::size_t first);

  const detail::CostData& costs_;
  const MoveGraph& graph_;
  Budget& budget_;
  ProgressMeter meter_;
  HeldMemory held_;
  /// `CostByte`s.
  LargeVector<std::uint8_t> squares_;
  /// What each jump adds to a square's index, modulo 2^32.
  std::vector<std::uint32_t> steps_;
  CostQueue queue_;
  std::vector<std::uint32_t> layer_;
  CostQueue::Key key_ = 0;
  std::int64_t cost_ = 0;
  double bytes_allowed_ = 0;
  std::vector<Landing> landings_;
};

}  // namespace knightpath
