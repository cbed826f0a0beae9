#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <knightpath/knightpath.hpp>
#include <vector>

namespace bench {

/// The baseline: a padded flat array, no bounds checks, an early exit, and memory reused.
class ArrayBfs {
 public:
  /// The board starts at 0,0.
  explicit ArrayBfs(const knightpath::Board& board)
      : stride_(static_cast<int>(board.bounds().x.max.value()) + 1 + 2 * padding) {
    const auto height = static_cast<int>(board.bounds().y.max.value()) + 1;
    blank_.assign(
        static_cast<std::size_t>(stride_) * static_cast<std::size_t>(height + 2 * padding), wall);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < stride_ - 2 * padding; ++x) {
        if (!board.is_blocked({x, y})) blank_[static_cast<std::size_t>(index_of({x, y}))] = unseen;
      }
    }
    moves_ = blank_;
    queue_.resize(blank_.size());
  }

  /// Negative if there is no route.
  int distance(knightpath::Square from, knightpath::Square to) {
    search(from, index_of(to));
    return at(to);
  }
  void flood(knightpath::Square from) { search(from, 0); }
  [[nodiscard]] int at(knightpath::Square square) const {
    return std::max(-1, moves_[static_cast<std::size_t>(index_of(square))]);
  }

 private:
  static constexpr int padding = 2;
  static constexpr int unseen = -1;
  static constexpr int wall = -2;

  [[nodiscard]] int index_of(knightpath::Square square) const {
    return static_cast<int>((square.y + padding) * stride_ + square.x + padding);
  }

  void search(knightpath::Square from, int target) {
    moves_ = blank_;
    const int row = stride_;
    const std::array jumps{-2 * row - 1, -2 * row + 1, -row - 2,    -row + 2,
                           row - 2,      row + 2,      2 * row - 1, 2 * row + 1};
    int* const moves = moves_.data();
    int* tail = queue_.data();
    moves[*tail++ = index_of(from)] = 0;
    for (const int* head = queue_.data(); head != tail && moves[target] < 0; ++head) {
      const int here = *head;
      const int next_moves = moves[here] + 1;
      for (const int jump : jumps) {
        if (moves[here + jump] != unseen) continue;
        moves[here + jump] = next_moves;
        *tail++ = here + jump;
      }
    }
  }

  int stride_;
  std::vector<int> blank_;
  std::vector<int> moves_;
  std::vector<int> queue_;
};

}  // namespace bench
