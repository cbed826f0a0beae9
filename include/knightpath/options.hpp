#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <knightpath/jumps.hpp>
#include <knightpath/leaper.hpp>
#include <optional>
#include <stop_token>

namespace knightpath {

enum class Method : std::uint8_t {
  automatic,  ///< The fastest exact method for the board and the piece.
  bfs,        ///< The textbook breadth-first search.
};

/// How far the current stage of a long question has come. A search may end before `total`.
struct Progress {
  std::uint64_t done = 0;
  std::uint64_t total = 0;
};

/// The last argument of every question. Members are only ever appended.
struct Options {
  Leaper piece = knight;
  Method method = Method::automatic;
  /// The most threads to use; 0 is one for each core. Answers do not depend on it.
  unsigned threads = 0;
  /// The bytes that a question may take, on all its threads. Past it, `LimitExceeded` is thrown
  /// before allocating.
  std::uint64_t max_memory = std::uint64_t{2} << 30U;
  /// The longest route to return or count. Distances have no such limit.
  std::int64_t max_moves = 10'000'000;
  /// A stop request makes the question throw `Cancelled`.
  std::stop_token stop_token = {};
  /// Called now and then during long work, on the calling thread. It may throw to end the work.
  std::function<void(Progress)> progress = {};
  /// Past it, `LimitExceeded` is thrown. By default there is no limit.
  std::chrono::duration<double> max_time = std::chrono::duration<double>::max();
  /// If set, it replaces `piece`.
  std::optional<Jumps> jumps = std::nullopt;
};

}  // namespace knightpath
