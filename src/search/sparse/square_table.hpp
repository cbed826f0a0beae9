#pragma once

#include <cstddef>
#include <utility>

#include "board/box.hpp"
#include "support/budget.hpp"
#include "support/zeroed_array.hpp"

namespace knightpath::search {

/// Distances of squares on a board too large for an array. Open addressing takes a third of the
/// time of std::unordered_map here, and its size is known before it grows.
class SquareTable {
 public:
  explicit SquareTable(std::size_t capacity = 64) : slots_(capacity), capacity_(capacity) {}

  [[nodiscard]] Moves operator()(Square square) const {
    const Slot& slot = slots_[find(square)];
    return slot.mark == 0 ? std::nullopt : Moves{slot.mark - 1};
  }

  /// Grows, if need be, to take this many more squares. If the budget throws, nothing has changed.
  void make_room(std::size_t more, Budget& budget) {
    if (!is_crowded(size_ + more)) return;
    SquareTable larger(2 * capacity_);
    for (std::size_t index = 0; index < capacity_; ++index) {
      budget.spend();
      if (const Slot& slot = slots_[index]; slot.mark != 0) {
        larger.insert(slot.square, slot.mark - 1);
      }
    }
    *this = std::move(larger);
    make_room(more, budget);
  }

  /// The square must be new, and there must be room. A new table has room for 32.
  void insert(Square square, std::int64_t moves) {
    slots_[find(square)] = {square, moves + 1};
    ++size_;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// The most bytes in use at any moment while room is made for `more` squares.
  [[nodiscard]] double peak_bytes(std::size_t more) const {
    return static_cast<double>(capacity_) * sizeof(Slot) * (is_crowded(size_ + more) ? 3 : 1);
  }

 private:
  struct Slot {
    Square square;
    std::int64_t mark;  // 0 if the slot is free, else the moves plus one
  };

  [[nodiscard]] bool is_crowded(std::size_t size) const { return 3 * size >= 2 * capacity_; }

  [[nodiscard]] std::size_t find(Square square) const {
    // Two odd constants from the SplitMix64 generator.
    std::uint64_t hash = static_cast<std::uint64_t>(square.x) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ (hash >> 32U) ^ static_cast<std::uint64_t>(square.y)) * 0xBF58476D1CE4E5B9U;
    auto index = static_cast<std::size_t>((hash ^ (hash >> 32U)) & (capacity_ - 1));
    while (slots_[index].mark != 0 && slots_[index].square != square) {
      index = (index + 1) & (capacity_ - 1);
    }
    return index;
  }

  ZeroedArray<Slot> slots_;
  std::size_t capacity_;
  std::size_t size_ = 0;
};

}  // namespace knightpath::search
