#pragma once

#include <cstdint>
#include <knightpath/board.hpp>
#include <knightpath/options.hpp>
#include <optional>
#include <span>

namespace knightpath {

namespace detail {
// With GCC, making options and returning an optional each cost more than the knight's formula does.
inline const Options default_options;
std::int64_t distance_or_negative(const Board& board, Square from, Square to,
                                  const Options& options);
}  // namespace detail

/// The fewest moves, or nothing if there is no route or an end is blocked.
/// O(1) for the knight on an open board; at most linear in the area with walls.
/// Throws `InvalidInput` for a square off the board, and `LimitExceeded` past `max_memory` or
/// `max_time`, or if the system runs out of memory.
[[nodiscard]] inline std::optional<std::int64_t> distance(
    const Board& board, Square from, Square to, const Options& options = detail::default_options) {
  const std::int64_t moves = detail::distance_or_negative(board, from, to, options);
  return moves < 0 ? std::nullopt : std::optional(moves);
}

/// Many questions as four columns of equal length.
template <class Coordinate>
struct Pairs {
  std::span<const Coordinate> from_x;
  std::span<const Coordinate> from_y;
  std::span<const Coordinate> to_x;
  std::span<const Coordinate> to_y;
};

/// Writes each pair's `distance` to `out`, with -1 for no route. The knight on an open board runs
/// on vector instructions; with walls, pairs with the same start or goal share one search, and a
/// map is prepared if that pays. Throws `InvalidInput` for unequal lengths, or naming the first
/// pair with a square off the board or (for 32 bits) beyond 10^9; and `LimitExceeded` past
/// `max_memory` or for an answer that does not fit `out`. After a throw the contents of `out` are
/// unspecified.
void distances(const Board& board, const Pairs<std::int32_t>& pairs, std::span<std::int32_t> out,
               const Options& options = {});
void distances(const Board& board, const Pairs<std::int64_t>& pairs, std::span<std::int64_t> out,
               const Options& options = {});

}  // namespace knightpath
