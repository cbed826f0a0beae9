#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "board/box.hpp"

namespace knightpath::search {

/// Distances of squares on a board too large for an array. Open addressing takes a third of the
/// time of std::unordered_map here, and its size is known before it grows.
class SquareTable {
 public:
  [[nodiscard]] Moves operator()(Square square) const {
    const Slot& slot = slots_[find(square)];
    return slot.moves < 0 ? std::nullopt : Moves{slot.moves};
  }

  /// The square must be new.
  void insert(Square square, std::int64_t moves) {
    if (is_crowded(size_)) {
      for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.moves >= 0) slots_[find(slot.square)] = slot;
      }
    }
    slots_[find(square)] = {square, moves};
    ++size_;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// The most bytes in use at any moment while `more` squares are inserted.
  [[nodiscard]] double peak_bytes(std::size_t more) const {
    return static_cast<double>(slots_.size() * sizeof(Slot) * (is_crowded(size_ + more) ? 3 : 1));
  }

 private:
  struct Slot {
    Square square;
    std::int64_t moves = -1;
  };

  [[nodiscard]] bool is_crowded(std::size_t size) const { return 3 * size >= 2 * slots_.size(); }

  [[nodiscard]] std::size_t find(Square square) const {
    // Two odd constants from the SplitMix64 generator.
    std::uint64_t hash = static_cast<std::uint64_t>(square.x) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ (hash >> 32U) ^ static_cast<std::uint64_t>(square.y)) * 0xBF58476D1CE4E5B9U;
    std::size_t index = (hash ^ (hash >> 32U)) & (slots_.size() - 1);
    while (slots_[index].moves >= 0 && slots_[index].square != square) {
      index = (index + 1) & (slots_.size() - 1);
    }
    return index;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(64);
  std::size_t size_ = 0;
};

}  // namespace knightpath::search
