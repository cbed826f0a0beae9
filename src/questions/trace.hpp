#pragma once

#include <knightpath/board.hpp>
#include <knightpath/options.hpp>
#include <vector>

#include "plan/windows.hpp"

namespace knightpath::query {

inline constexpr std::size_t most_trace_steps = 100'000;

/// One square taken off the queue, and where each of its jumps landed, in jump order.
struct TraceStep {
  Square square;
  std::int64_t moves = 0;
  std::vector<Square> fresh = {};
  std::vector<Square> outside = {};
  std::vector<Square> seen = {};
  std::vector<Square> blocked = {};
};

/// A run of the textbook search. Every square is in the coordinates of `frame`.
struct Trace {
  Frame frame;
  std::vector<TraceStep> steps = {};
  /// What this search found, which is too long if the window was made too small.
  std::vector<Square> route = {};
  /// The right answer.
  Moves distance = std::nullopt;

  [[nodiscard]] Moves moves() const {
    return route.empty() ? std::nullopt : Moves{std::ssize(route) - 1};
  }
};

/// Watches the textbook search. A `dip` is only for the open infinite board.
/// Throws as `distance` does, and `LimitExceeded` past `most_steps`.
Trace trace_search(const Board& board, Square from, Square to, std::optional<std::int64_t> dip,
                   const Options& options, std::size_t most_steps = most_trace_steps);

}  // namespace knightpath::query
