#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "board/square_set.hpp"
#include "support/arithmetic.hpp"
#include "support/budget.hpp"

namespace knightpath {

inline constexpr std::size_t most_unordered_stops = 24;

/// Some of the stops, one bit each.
using StopSet = std::uint32_t;

constexpr StopSet stop_bit(std::size_t stop) { return StopSet{1} << stop; }
constexpr StopSet all_stops(std::size_t count) { return stop_bit(count) - 1; }

/// Held and Karp's table: for each stop, and each set of the others that is still to be visited,
/// the fewest moves in which to finish from there.
template <class Cost>
class OrderTable {
 public:
  /// Stands for no way to finish. Any smaller cost can be added to it without overflow.
  static constexpr Cost none = Cost{1} << (8 * sizeof(Cost) - 1);

  static double bytes_for(std::size_t stops) {
    return static_cast<double>(stops) * static_cast<double>(pitch_for(stops)) * sizeof(Cost);
  }

  OrderTable(std::size_t stops, Budget& budget)
      : stops_(stops),
        pitch_(pitch_for(stops)),
        held_(budget, bytes_for(stops), "ordering the stops"),
        costs_(new Cost[stops * pitch_]) {}

  /// `left` must not hold `stop`, whose bit is squeezed out of the index.
  [[nodiscard]] Cost& at(std::size_t stop, StopSet left) {
    const StopSet below = stop_bit(stop) - 1;
    return costs_[stop * pitch_ + ((left & below) | ((left >> 1U) & ~below))];
  }

  /// Reads a best order off the full table; empty if there is none. `leg(from, to, left)` gives the
  /// moves between two stops, with the number of stops standing for the start.
  /// Of equally good next stops it takes the nearest, so that no leg passes a later stop.
  template <class Leg>
  [[nodiscard]] std::vector<std::size_t> best_order(Leg leg) {
    std::vector<std::size_t> order;
    for (StopSet left = all_stops(stops_); left != 0; left ^= stop_bit(order.back())) {
      const std::size_t here = order.empty() ? stops_ : order.back();
      std::optional<std::tuple<Int128, std::int64_t, std::size_t>> best;
      for_each_bit(left, [&](std::size_t next) {
        const Moves moves = leg(here, next, left);
        const Cost rest = at(next, left ^ stop_bit(next));
        if (!moves || rest >= none) return;
        const std::tuple choice(Int128{*moves} + rest, *moves, next);
        if (!best || choice < *best) best = choice;
      });
      if (!best) return {};
      order.push_back(std::get<2>(*best));
    }
    return order;
  }

 private:
  /// Columns a power of two apart would all compete for the same few lines of the cache.
  static std::size_t pitch_for(std::size_t stops) { return (std::size_t{1} << stops) / 2 + 192; }

  std::size_t stops_;
  std::size_t pitch_;
  HeldMemory held_;
  /// A vector would zero them first, with no way to stop.
  std::unique_ptr<Cost[]> costs_;  // NOLINT(modernize-avoid-c-arrays)
};

}  // namespace knightpath
