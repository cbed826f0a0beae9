#pragma once

#include <array>
#include <climits>
#include <vector>

#include "board/leaper_jumps.hpp"
#include "padded_map.hpp"
#include "peers/plain_formula.hpp"

namespace bench {

/// A* with the knight's formula as its estimate, as a game programmer would write it. A move either
/// keeps the estimate of the whole route or adds two, so two stacks do the work of a heap. It finds
/// only the length, and is not charged for walking back along the route.
class ArrayAStar {
 public:
  explicit ArrayAStar(const knightpath::Board& board) : map_(board, unreached) {}

  /// Negative if there is no route.
  int distance(knightpath::Square from, knightpath::Square to) {
    int* const best = map_.cells.data();
    for (const int index : written_) best[index] = unreached;
    written_.clear();
    for (std::vector<Node>& stack : stacks_) stack.clear();

    const auto estimate = [](const Node& node) {
      return node.moves + plain_formula(node.dx, node.dy);
    };
    const auto push = [&](const Node& node, bool is_detour) {
      best[node.index] = node.moves;
      written_.push_back(node.index);
      stacks_[is_detour ? 1 : 0].push_back(node);
    };
    push({map_.index_of(from), 0, static_cast<int>(from.x - to.x), static_cast<int>(from.y - to.y)},
         false);
    for (int length = estimate(stacks_[0][0]);;) {
      if (stacks_[0].empty()) {
        if (stacks_[1].empty()) return -1;
        stacks_[0].swap(stacks_[1]);
        length += 2;
      }
      const Node here = stacks_[0].back();
      stacks_[0].pop_back();
      if (best[here.index] < here.moves) continue;
      if (here.dx == 0 && here.dy == 0) return here.moves;
#pragma GCC unroll 8
      for (const knightpath::Offset jump : jumps) {
        const auto dx = static_cast<int>(jump.dx);
        const auto dy = static_cast<int>(jump.dy);
        const Node next{here.index + dy * map_.stride + dx, here.moves + 1, here.dx + dx,
                        here.dy + dy};
        if (next.moves < best[next.index]) push(next, estimate(next) > length);
      }
    }
  }

 private:
  static constexpr int unreached = INT_MAX;
  static constexpr knightpath::LeaperJumps jumps{knightpath::knight};

  struct Node {
    int index;
    int moves;
    /// From the target.
    int dx;
    int dy;
  };

  PaddedMap map_;
  std::vector<int> written_;
  std::array<std::vector<Node>, 2> stacks_;
};

}  // namespace bench
