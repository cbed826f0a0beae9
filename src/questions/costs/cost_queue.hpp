#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

namespace knightpath {

/// The squares that a search by cost has reached but not left, in order of cost and then of moves.
/// Each takes at most 12 bytes.
///
/// The search leaves squares in that order, so those that it reaches with one cost of landing
/// arrive in order too, and a plain queue keeps them so. There is such a lane for each cost, and a
/// heap of the lanes' fronts. Large costs share lanes; a square that would put its lane out of
/// order goes straight on the heap.
class CostQueue {
 public:
  /// The cost's low 32 bits, above the moves. Waiting squares are within `max_cost` of each other,
  /// so the sign of a difference orders two keys even when the cost has wrapped round.
  using Key = std::uint64_t;
  static constexpr Key key_of(std::uint32_t cost, std::uint32_t moves) {
    return Key{cost} << 32U | moves;
  }

  explicit CostQueue(std::int64_t greatest_cost);

  [[nodiscard]] bool empty() const { return heap_.empty(); }
  [[nodiscard]] double bytes() const { return static_cast<double>(waiting_) * sizeof(Entry); }

  /// The square and the moves are below 2^31, and the key is later than any that was popped.
  void push(Key key, std::uint32_t square, std::uint32_t landing_cost) {
    ++waiting_;
    const std::uint32_t number = landing_cost % most_lanes;
    if (key == lanes_[number].last_key || start_run(number, key, square)) {
      lanes_[number].words.push_back(square);
    }
  }

  /// Moves all the squares with the least key to `layer`, and returns that key.
  Key pop_layer(std::vector<std::uint32_t>& layer);

 private:
  static constexpr std::uint32_t most_lanes = 256;
  /// Tells the number of a lane, or the moves of a key, from a square.
  static constexpr std::uint32_t not_a_square = 1U << 31U;

  struct Lane {
    /// Runs of squares with one key. Each but the first follows its key, as moves and then cost.
    std::deque<std::uint32_t> words;
    Key last_key = ~Key{0};
  };

  /// The key is in halves, so that an entry takes 12 bytes and not 16.
  struct Entry {
    [[nodiscard]] Key key() const { return key_of(cost, moves); }

    std::uint32_t moves;
    std::uint32_t cost;
    std::uint32_t square_or_lane;
  };

  /// False if the square had to go on the heap instead.
  bool start_run(std::uint32_t number, Key key, std::uint32_t square);
  void pop_run(std::uint32_t number, std::vector<std::uint32_t>& layer);
  void push_on_heap(Key key, std::uint32_t square_or_lane);

  std::vector<Lane> lanes_;
  std::vector<Entry> heap_;
  std::size_t waiting_ = 0;
};

}  // namespace knightpath
