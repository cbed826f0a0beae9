#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <span>
#include <vector>

#include "padded_map.hpp"

namespace bench {

/// The queue search that a strong programmer would write: no bounds checks, an early exit, and
/// memory that is reused, and cleared only where it was written.
class ArrayBfs {
 public:
  explicit ArrayBfs(const knightpath::Board& board)
      : map_(board, unseen), moves_(map_.cells), queue_(moves_.size()) {}

  /// Negative if there is no route.
  int distance(knightpath::Square from, knightpath::Square to) {
    search(from, map_.index_of(to), INT_MAX);
    return at(to);
  }
  void flood(knightpath::Square from, int within = INT_MAX) { search(from, 0, within); }
  [[nodiscard]] int at(knightpath::Square square) const {
    return std::max(-1, moves_[static_cast<std::size_t>(map_.index_of(square))]);
  }

 private:
  static constexpr int unseen = -1;

  void search(knightpath::Square from, int target, int within) {
    int* const moves = moves_.data();
    // Copying costs less for each square, so it wins once many were written.
    if (8 * queued_ > moves_.size()) {
      moves_ = map_.cells;
    } else {
      for (const int square : std::span(queue_).first(queued_)) moves[square] = unseen;
    }
    const int row = map_.stride;
    const std::array jumps{-2 * row - 1, -2 * row + 1, -row - 2,    -row + 2,
                           row - 2,      row + 2,      2 * row - 1, 2 * row + 1};
    int* tail = queue_.data();
    moves[*tail++ = map_.index_of(from)] = 0;
    for (const int* head = queue_.data(); head != tail && moves[target] < 0; ++head) {
      const int here = *head;
      if (moves[here] == within) break;
      const int next_moves = moves[here] + 1;
      for (const int jump : jumps) {
        if (moves[here + jump] != unseen) continue;
        moves[here + jump] = next_moves;
        *tail++ = here + jump;
      }
    }
    queued_ = static_cast<std::size_t>(tail - queue_.data());
  }

  PaddedMap map_;
  std::vector<int> moves_;
  std::vector<int> queue_;
  std::size_t queued_ = 0;
};

}  // namespace bench
