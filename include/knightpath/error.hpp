#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace knightpath {

/// The base of every exception that the library throws. "No route" is an answer, never an error.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The question is malformed: a square off the board, a ragged map, a piece that cannot exist.
class InvalidInput : public Error {
 public:
  using Error::Error;
};

enum class Limit : std::uint8_t {
  memory,  ///< `Options::max_memory`, or the system's.
  time,    ///< `Options::max_time`.
  moves,   ///< `Options::max_moves`.
  size,    ///< Any that no option raises.
};

/// The question is sound, but its answer is past a limit, which the message names.
class LimitExceeded : public Error {
 public:
  using Error::Error;
  LimitExceeded(const std::string& message, Limit limit) : Error(message), limit_(limit) {}

  [[nodiscard]] Limit limit() const noexcept { return limit_; }

 private:
  Limit limit_ = Limit::size;
};

/// A stop was requested through `Options::stop_token`.
class Cancelled : public Error {
 public:
  Cancelled() : Error("cancelled") {}
};

}  // namespace knightpath
